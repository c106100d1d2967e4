#include "game/minesweeper/replay/par.hpp"

#include "game/minesweeper/solver/efficiency/fewest_clicks.hpp"
#include "game/minesweeper/solver/efficiency/zini.hpp"

namespace mines {

Par parOf(const Minefield& field, const std::stop_token& stop) {
    return {ziniOf(field, Zini::Greedy), perfectGameOn(field, stop)};
}

Replay demonstrationOf(const Minefield& field, std::span<const Move> moves) {
    constexpr engine::Millis kPace{500};
    Replay replay{.log = {{field.spec()}, field}, .practice = true};
    for (const Move move : moves) {
        if (!replay.path.empty()) replay.duration += kPace;
        replay.log.steps.push_back({replay.duration, Gesture{move, Clicks::of(move.action)}});
        replay.path.push_back({replay.duration, PointerSample::middleOf(move.cell)});
    }
    return replay;
}

}  // namespace mines
