#pragma once

#include "game/minesweeper/solver/counting/neighbour_set.hpp"
#include "game/minesweeper/solver/position.hpp"

namespace mines {

/// A cell's index in Knowledge, whose grid has a margin so that no step from a cell needs a bounds check.
using Square = int;

enum class Fact : std::uint8_t {
    Unknown,
    Mine,
    Safe,  ///< but its number hasn't been seen
    Open,
    Outside,
};

/// What two overlapping numbers prove: the cells that only the first touches are mines, and those that only the
/// second touches are safe. Each set is around its own number.
struct PairDeduction {
    NeighbourSet mines = 0;
    NeighbourSet safe = 0;
};

/// A position and what has been deduced from it, kept up to date cell by cell. Cheap to copy, to try something out.
/// An open cell that still has unknown neighbours is called a clue.
class Knowledge {
public:
    Knowledge() = default;
    /// All covered.
    explicit Knowledge(const BoardSpec& board);
    /// Flags are ignored. Nothing is deduced yet.
    explicit Knowledge(const Position& position);

    engine::Size size() const { return size_; }
    int squareCount() const { return static_cast<int>(squares_.size()); }
    Square squareOf(Cell cell) const { return (cell.y + kMargin) * stride_ + cell.x + kMargin; }
    Cell cellOf(Square square) const { return {(square - kMargin) % stride_, (square - kMargin) / stride_ - kMargin}; }
    Square moved(Square square, engine::Point by) const { return square + by.y * stride_ + by.x; }

    Fact fact(Square square) const { return squares_[square].fact; }
    NeighbourSet unknownAround(Square square) const { return squares_[square].unknown; }
    /// For an open cell, how many of its unknown neighbours are mines.
    int need(Square square) const { return squares_[square].need; }
    /// For any other cell, how many of its neighbours are known to be mines.
    int minesAround(Square square) const { return -squares_[square].need; }
    bool isClue(Square square) const { return fact(square) == Fact::Open && unknownAround(square) != 0; }
    int unknownCells() const { return unknownCells_; }
    int unknownMines() const { return unknownMines_; }
    /// A number that can't be right, if deduction has met one.
    std::optional<Square> contradiction() const { return contradiction_; }

    template <class Visit>
    void forEach(Square centre, NeighbourSet set, Visit visit) const {
        for (unsigned rest = set; rest != 0; rest &= rest - 1) visit(centre + steps_[std::countr_zero(rest)]);
    }
    template <class Visit>
    void forEachUnknown(Visit visit) const {
        for (Square square = 0; square < squareCount(); ++square) {
            if (fact(square) == Fact::Unknown) visit(square);
        }
    }
    /// Valid until the next change.
    std::span<const Square> clues();

    /// The cell must be unknown or safe.
    void reveal(Square square, int number);
    /// These two need an unknown cell.
    void markMine(Square square);
    void markSafe(Square square);
    /// Somebody put a mine under an unknown cell (+1), or took one away (-1).
    void shiftNumbersAround(Square square, int change);

    /// Draws every conclusion that one number allows, again and again.
    void deduceSingles();
    /// Then also those of two overlapping numbers, until there is a safe cell to take or nothing more follows.
    void deduce();
    /// The same, to the very end.
    void deduceAll();
    /// `second` is the clue at kNearby[offset] from `first`.
    PairDeduction compare(Square first, int offset) const;

    /// The cells that have been found safe, and not yet taken. Some may have been revealed since.
    std::span<const Square> safeCells() const { return safe_; }
    std::optional<Square> takeSafe();

private:
    static constexpr int kMargin = 2;

    struct Record {
        Fact fact = Fact::Outside;
        NeighbourSet unknown = 0;
        std::int8_t need = 0;
        bool awaitsPairs = false;
    };

    void settle(Square square, Fact fact);
    void noteChange(Square clue);
    void markAll(Square centre, NeighbourSet set, Fact fact);
    void deduceNextPairs();

    engine::Size size_;
    int stride_ = 0;
    std::array<int, 8> steps_{};
    std::vector<Record> squares_;
    int unknownCells_ = 0;
    int unknownMines_ = 0;
    std::optional<Square> contradiction_;
    std::vector<Square> clues_;     ///< and former ones, until clues() drops them
    std::vector<Square> decisive_;  ///< clues that decide all their cells
    std::vector<Square> forPairs_;  ///< clues that changed since they were compared with those nearby
    std::vector<Square> safe_;
};

}  // namespace mines
