#include "game/minesweeper/profile/attempt.hpp"

namespace mines {

Replay replayOf(const Attempt& attempt, std::optional<std::chrono::sys_seconds> date) {
    const GameLog& log = attempt.game.log();
    return {.log = log,
            .path = attempt.path,
            .duration = log.steps.empty() ? engine::Millis{} : log.steps.back().at,
            .practice = attempt.practice,
            .date = date,
            .boardKind = attempt.boardKind};
}

}  // namespace mines
