#include "game/minesweeper/rules/difficulty.hpp"

namespace mines {

ThreeBv threeBvOf(const Board& board) {
    enum class Reach : std::uint8_t { Alone, InOpening };
    const Minefield& field = *board.field();
    engine::Grid<Reach> reach(board.size(), Reach::Alone);
    ThreeBv count;
    const auto add = [&](bool solved) {
        ++count.total;
        count.solved += solved ? 1 : 0;
    };

    std::vector<Cell> blanks;
    const auto join = [&](Cell cell) {
        if (reach[cell] == Reach::Alone && field.isBlank(cell)) blanks.push_back(cell);
        reach[cell] = Reach::InOpening;
    };
    forEachPoint(board.size(), [&](Cell first) {
        if (reach[first] != Reach::Alone || !field.isBlank(first)) return;
        bool solved = true;
        for (join(first); !blanks.empty();) {
            const Cell blank = blanks.back();
            blanks.pop_back();
            solved = solved && board.isOpen(blank);
            forEachNeighbour(board.size(), blank, join);
        }
        add(solved);
    });
    forEachPoint(board.size(), [&](Cell cell) {
        if (reach[cell] == Reach::Alone && !field.isMine(cell)) add(board.isOpen(cell));
    });
    return count;
}

}  // namespace mines
