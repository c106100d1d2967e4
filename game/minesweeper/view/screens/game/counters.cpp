#include "game/minesweeper/view/screens/game/counters.hpp"

#include "engine/core/strings.hpp"
#include "game/minesweeper/profile/game_record.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

Figure fewestClicksOf(const std::optional<Par>& par) {
    if (par && !par->perfectGame) return {tr("Fewest clicks"), tr("about {count}", {{"count", par->zini}})};
    return {tr("Fewest clicks"), par ? std::to_string(par->perfectGame->size()) : "–"};
}

/// For the whole board, at the same 3BV a second.
Figure estimatedTimeOf(const GameRecord& record) {
    const auto [total, solved] = record.threeBv;
    return {tr("Estimated time"), record.speed() > 0 ? durationText(record.time * total / solved) : "–"};
}

}  // namespace

std::vector<Figure> countersOf(const Game& game, const std::optional<Par>& par, engine::Instant now,
                               TimeInPlay timeInPlay) {
    using engine::concat;
    const Board& board = game.board();
    const Clicks clicks = game.clicks();
    // By whole seconds in play, so that the panel changes only when the clock does.
    const engine::Millis time = game.clock().elapsed(now);
    const GameRecord record{.time = board.isOver() ? time : std::chrono::floor<std::chrono::seconds>(time),
                            .threeBv = board.isOver() ? threeBvOf(board) : ThreeBv{},
                            .clicks = clicks};
    const double useful = std::min(1.0, static_cast<double>(game.moves().size()) / std::max(1, clicks.total()));
    const bool showsRate = record.time.count() > 0 && (board.isOver() || timeInPlay == TimeInPlay::Shown);
    std::vector<Figure> figures{
        {tr("Clicks"), concat(clicks.left, " + ", clicks.right, " + ", clicks.chord)},
        {tr("Clicks a second"), speedText(showsRate ? std::optional(clicks.total() / record.seconds()) : std::nullopt)},
        {tr("Useful clicks"), clicks.total() > 0 ? percentText(useful) : "–"}};
    if (!board.isOver()) {
        figures.push_back(
            {tr("Cleared"), chanceText(1.0 * board.safeCellsOpen() / board.setup().board.safeCells()) + '%'});
        return figures;
    }
    figures.push_back({tr("3BV"), concat(record.threeBv.solved, '/', record.threeBv.total)});
    figures.push_back({tr("3BV/s"), speedText(record.speed())});
    figures.push_back({tr("Efficiency"), percentText(record.efficiency())});
    figures.push_back(fewestClicksOf(par));
    if (board.phase() == Phase::Lost) figures.push_back(estimatedTimeOf(record));
    return figures;
}

}  // namespace mines
