#include "game/minesweeper/solver/guessing/player.hpp"

#include "game/minesweeper/solver/dealing/fair_guess.hpp"
#include "game/minesweeper/solver/guessing/exact_guess.hpp"

namespace mines {
namespace {

/// For a position that can't be counted: the cell whose most worrying number worries least.
Square roughGuess(const Knowledge& knowledge) {
    const double density = static_cast<double>(knowledge.unknownMines()) / knowledge.unknownCells();
    std::pair<double, Square> best{2, 0};
    knowledge.forEachUnknown([&](Square square) {
        double worry = 0;
        knowledge.forEach(square, 0xff, [&](Square clue) {
            if (knowledge.isClue(clue))
                worry = std::max(worry, 1.0 * knowledge.need(clue) / sizeOf(knowledge.unknownAround(clue)));
        });
        best = std::min(best, {worry > 0 ? worry : density, square});
    });
    return best.second;
}

}  // namespace

Cell openingMove(const BoardSpec& board, StartRule start) {
    // A corner is likeliest to be blank. Where a blank is promised, a cell further in opens more.
    if (start < StartRule::Opening || board.safeCells() < 9) return {0, 0};
    const int inset = board.size().area() >= kExpert.size().area() ? 3 : 2;
    return {std::min(inset, (board.width - 1) / 3), std::min(inset, (board.height - 1) / 3)};
}

std::optional<Cell> bestMoveIn(const Position& position) {
    Knowledge knowledge(position);
    if (knowledge.unknownCells() == knowledge.unknownMines()) return std::nullopt;
    return knowledge.cellOf(Player().choose(knowledge).square);
}

Choice Player::choose(Knowledge& knowledge) {
    while (true) {
        if (const auto safe = knowledge.takeSafe()) return {*safe};
        knowledge.deduce();
        if (!knowledge.safeCells().empty()) continue;
        if (odds_.count(knowledge) != CountStatus::Exact) return {roughGuess(knowledge), std::nullopt};
        if (odds_.markCertain(knowledge)) continue;
        const auto exact = findExactGuess(knowledge, odds_);
        const Square guess = exact ? exact->square : guesser_.estimate(knowledge, odds_);
        return {guess, odds_.chance(guess), exact && exact->wasSearched};
    }
}

void Player::playOut(Board& board) {
    Knowledge knowledge(board.setup().board);
    Cell next = openingMove(board.setup().board, board.setup().rules.start);
    bool guesses = false;
    while (true) {
        const Move move{Action::Open, next};
        if (guesses && needsRuling(move, board)) {
            if (auto field = rulingOn(move, board).field) board.setMines(std::move(*field));
        }
        const auto opened = board.play(move);
        if (board.isOver() || opened.empty()) return;
        for (const Cell cell : opened) knowledge.reveal(knowledge.squareOf(cell), board.field()->number(cell));
        const Choice choice = choose(knowledge);
        next = knowledge.cellOf(choice.square);
        guesses = choice.risk != 0;
    }
}

}  // namespace mines
