#include "game/minesweeper/view/status.hpp"

#include "engine/core/strings.hpp"
#include "game/minesweeper/view/wording.hpp"

namespace mines {

std::optional<Status> resultOf(const Game& game) {
    const Board& board = game.board();
    if (!board.isOver()) return std::nullopt;
    const std::string next = "R starts a new game. Shift+R retries this board.";
    if (board.phase() == Phase::Won) {
        return Status{"You won! Cleared in " + clockText(game.moves().back().at, Precision::Hundredths) + '.', next,
                      Tone::Good};
    }
    if (game.lostOnFirstClick() && board.setup().rules.start == StartRule::Luck) {
        return Status{"Bad luck! For a first click that is always safe, press L and choose Safe start.", next,
                      Tone::Warning};
    }
    const int left = board.setup().board.safeCells() - board.safeCellsOpen();
    return Status{"You hit a mine, with " + engine::counted(left, "safe cell") + " to go.", next, Tone::Bad};
}

}  // namespace mines
