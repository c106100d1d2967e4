#include "game/minesweeper/view/screens/game/board_picture.hpp"

namespace mines {

Tile tileOf(Cell cell, const GameInPlay& game, const PlayableBoard& board, const Effects& effects) {
    return game.why() ? tileFor(*game.why(), cell) : tileFor(game.board(), cell, board.pointing(game.board()), effects);
}

Overlays overlaysOf(const GameInPlay& game, const PlayableBoard& board, const Effects& effects,
                    const Settings& settings, const common::Palette& palette) {
    const Assistant& assistant = game.assistant();
    Overlays overlays{.effects = &effects, .hint = game.hint()};
    if (settings.dimFinished && !game.board().isOver())
        overlays.isDimmed = [&game](Cell cell) { return game.board().isFinished(cell); };
    if (const auto& outlook = assistant.outlook(); outlook && outlook->hasSafeCell) overlays.shaded = outlook->forced;
    if (assistant.showsOdds() && assistant.odds()) overlays.odds = &*assistant.odds();

    if (const LossReview* loss = game.loss(); loss != nullptr && game.why()) {
        overlays.spotlight = game.session().game().moves().back().move.cell;
        if (loss->odds) overlays.odds = &*loss->odds;
    } else if (loss != nullptr && loss->better) {
        overlays.rings.push_back({loss->better->cell, palette.good});
    }
    if (const auto start = game.session().game().knownStart()) overlays.rings.push_back({*start, palette.good});
    board.addHoverAndCursor(overlays, game.board());
    return overlays;
}

}  // namespace mines
