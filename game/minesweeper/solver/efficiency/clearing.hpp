#pragma once

#include <utility>
#include <vector>

#include "engine/core/lists.hpp"
#include "game/minesweeper/rules/board.hpp"

namespace mines {

/// A board that is being cleared by someone who knows where its mines are, and the clicks so far.
class Clearing {
public:
    explicit Clearing(const Minefield& field) : board_(Setup{field.spec()}, field) {}

    const Board& board() const { return board_; }
    const std::vector<Move>& moves() const { return moves_; }
    /// The cells that have changed since the last call.
    std::vector<Cell> takeChanged() { return std::exchange(changed_, {}); }

    /// It costs nothing if the cell is open.
    void open(Cell cell) { click({Action::Open, cell}); }

    /// Opens the number and flags its mines, as far as that is still to do, and chords it.
    void flagAndChord(Cell cell) {
        open(cell);
        forEachNeighbour(board_.size(), cell, [this](Cell next) {
            if (board_.field()->isMine(next) && board_.cover(next) == Cover::Plain) click({Action::Mark, next});
        });
        click({Action::Chord, cell});
    }

private:
    void click(Move move) {
        const auto changed = board_.play(move);
        if (!changed.empty()) moves_.push_back(move);
        engine::append(changed_, changed);
    }

    Board board_;
    std::vector<Move> moves_;
    std::vector<Cell> changed_;
};

}  // namespace mines
