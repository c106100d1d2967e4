#include "game/minesweeper/view/screens/game/counters.hpp"

#include "engine/core/strings.hpp"
#include "game/minesweeper/profile/game_record.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {

std::vector<Figure> countersOf(const Game& game, engine::Instant now) {
    using engine::concat;
    const Board& board = game.board();
    const Clicks clicks = game.clicks();
    // By whole seconds in play, so that the panel changes only when the clock does.
    const engine::Millis time = game.clock().elapsed(now);
    const GameRecord record{.time = board.isOver() ? time : std::chrono::floor<std::chrono::seconds>(time),
                            .threeBv = board.isOver() ? threeBvOf(board) : ThreeBv{},
                            .clicks = clicks};
    const auto atTheEnd = [&](const std::string& value) { return board.isOver() ? value : "–"; };
    const double useful = std::min(1.0, static_cast<double>(game.moves().size()) / std::max(1, clicks.total()));
    return {{tr("Clicks"), concat(clicks.left, " + ", clicks.right, " + ", clicks.chord)},
            {tr("Clicks a second"),
             speedText(record.time.count() > 0 ? std::optional(clicks.total() / record.seconds()) : std::nullopt)},
            {tr("Useful clicks"), clicks.total() > 0 ? percentText(useful) : "–"},
            {tr("Cleared"), chanceText(1.0 * board.safeCellsOpen() / board.setup().board.safeCells()) + '%'},
            {tr("3BV"), atTheEnd(concat(record.threeBv.solved, '/', record.threeBv.total))},
            {tr("3BV/s"), atTheEnd(speedText(record.speed()))}};
}

}  // namespace mines
