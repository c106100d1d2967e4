#include "game/minesweeper/play/take_over.hpp"

#include <utility>

#include "game/common/program.hpp"
#include "game/minesweeper/replay/playback.hpp"

namespace mines {

Attempt attemptFrom(const Replay& replay, int steps, const Rules& own) {
    Playback playback(replay);
    playback.seek(steps);
    if (playback.board().isOver()) playback.seek(playback.played() - 1);

    GameLog log = playback.game().log();
    if (replay.format != ReplayFormat::Own) log.setup.seed = common::freshSeed();
    if (replay.format == ReplayFormat::Mbf) {
        log.setup.rules = own;
        log.setup.rules.setStart(StartRule::Luck);
        log.setup.rules.guessing = Guessing::Luck;  // so that it stays this board
    }
    Attempt attempt{.id = common::freshSeed(), .game = Game(std::move(log)), .practice = true, .path = replay.path};
    const engine::Millis time = attempt.game.clock().elapsed({});
    std::erase_if(attempt.path, [&](const PointerSample& sample) { return sample.at > time; });
    return attempt;
}

}  // namespace mines
