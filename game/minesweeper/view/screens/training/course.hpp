#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/minesweeper/solver/counting/odds.hpp"
#include "game/minesweeper/solver/deduction/hint.hpp"
#include "game/minesweeper/view/status_line.hpp"

namespace mines {

enum class Pip { ToDo, Current, Right, Missed };

/// All that the training screen shows at one moment. Its pointers hold until the course is next changed.
struct Slide {
    std::string title;
    std::vector<Pip> pips;
    Status words;
    std::string next;   ///< the main button's label, if there is one. Until there is, the board takes moves
    std::string other;  ///< a second button's
    bool offersHint = false;

    std::string picture;           ///< a diagram's rows, for a slide without a board
    std::optional<int> minesLeft;  ///< in that picture, where it matters
    const Board* board = nullptr;
    std::optional<Cell> focus;  ///< to bring into view
    const Hint* hint = nullptr;
    const Odds* odds = nullptr;
    const Minefield* arrangement = nullptr;  ///< shown under the covered cells
    std::optional<Cell> spotlight;
    std::optional<Cell> ringed;  ///< in the colour of the words
};

/// A lesson, a round of drills or the tutorial.
class Course {
public:
    virtual ~Course() = default;
    virtual Slide slide() const = 0;
    virtual void play(Move move) = 0;
    virtual void askForHint() = 0;
    virtual void next() = 0;
    virtual void other() {}
    /// Takes in what a worker thread has ready, or waits for it.
    virtual void update() {}
    virtual void finishThinking() {}
};

}  // namespace mines
