#pragma once

#include <memory>

#include "game/minesweeper/puzzle/chapters.hpp"
#include "game/minesweeper/puzzle/logic.hpp"
#include "game/minesweeper/solver/proof/clue_rest.hpp"

namespace mines {

struct OpenedPuzzle {
    std::shared_ptr<const puzzles::Puzzle> puzzle;
    std::optional<puzzles::Place> place;  ///< if it is in a chapter
};

/// One go at a puzzle. A cell is only ever settled as what it is, so it can't be spoiled.
class PuzzleAttempt {
public:
    /// `state` is from encoded(). It begins afresh if that is empty, or isn't of this puzzle.
    explicit PuzzleAttempt(OpenedPuzzle opened, std::string_view state = {});

    const OpenedPuzzle& opened() const { return opened_; }
    const puzzles::Puzzle& puzzle() const { return *opened_.puzzle; }
    const puzzles::Settled& settled() const { return now_.settled; }
    /// The player's notes, which are never judged.
    const std::vector<Known>& pen() const { return now_.pen; }
    bool isSolved() const;
    int slips() const { return faults_.slips; }
    int hints() const { return faults_.hints; }
    bool deservesStar() const { return slips() == 0 && hints() == 0; }
    std::string encoded() const;

    /// Settles the cell if that is proved. If not it is a slip, and this returns mines that show why. Where the
    /// position is too hard to search, a right claim gets the benefit of the doubt, and a wrong one gets no mines.
    std::optional<puzzles::Settled> claim(int cell, Known claimed);
    /// Settles all the cells of a clue that shows, if it plainly has all its mines or needs all its cells.
    void chord(int clue);
    /// For a hint.
    void giveAway(int cell);
    /// Where the puzzle needs a guess, this opens a safe cell, at no cost to the star, and says which.
    int guessRight();
    /// The same note again rubs it out.
    void note(int cell, Known guess);
    void countHint() { ++faults_.hints; }
    /// Without its slips and hints, which an undo brings back with the rest.
    void startAgain();

    bool canUndo() const;
    void undo();

private:
    struct Marks {
        puzzles::Settled settled;
        std::vector<Known> pen;
    };
    struct Faults {
        int slips = 0;
        int hints = 0;
    };
    struct Earlier {
        Marks marks;
        Faults forgiven;  ///< by starting again
    };

    void begin();
    bool restore(std::string_view state);
    void settle(const std::vector<int>& cells);
    void spreadFrom(std::vector<int> cells);

    OpenedPuzzle opened_;
    Marks now_;
    Faults faults_;
    std::vector<Earlier> earlier_;
};

}  // namespace mines
