#include "game/minesweeper/play/take_over.hpp"

#include <utility>

#include "game/common/program.hpp"
#include "game/minesweeper/replay/playback.hpp"
#include "game/minesweeper/training/daily.hpp"

namespace mines {

Attempt attemptFrom(const Replay& replay, int steps) {
    Playback playback(replay);
    playback.seek(steps);
    if (playback.board().isOver()) playback.seek(playback.played() - 1);

    GameLog log = playback.game().log();
    log.setup.rules = log.setup.rules.playable();
    if (replay.format != ReplayFormat::Own) log.setup.seed = common::freshSeed();
    Attempt attempt{.id = common::freshSeed(), .game = Game(std::move(log)), .practice = true, .path = replay.path};
    const engine::Millis time = attempt.game.clock().elapsed({});
    std::erase_if(attempt.path, [&](const PointerSample& sample) { return sample.at > time; });
    return attempt;
}

Attempt attemptOn(const SharedBoard& shared, const Rules& own) {
    using Source = SharedBoard::Source;
    GameLog log{
        .setup = shared.setup, .field = shared.field, .start = shared.start.value_or(safeStartOn(shared.field))};
    Rules& rules = log.setup.rules;
    if (shared.source != Source::Dealt) log.setup.seed = common::freshSeed();
    if (shared.source == Source::MinesOnly) rules.obviousMines = own.obviousMines;
    if (shared.source == Source::MinesOnly || dayOfDaily(log.setup)) {
        rules.flags = own.flags;
        rules.questionMarks = own.questionMarks;
    }
    const bool counts = shared.source == Source::Dealt && shared.start && rules.firstClickIsSafe();
    const bool isDaily = dayOfDaily(log.setup).has_value();
    return {.id = common::freshSeed(), .game = Game(std::move(log)), .practice = !counts, .shared = !isDaily};
}

}  // namespace mines
