#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/minesweeper/rules/board.hpp"

namespace mines {

/// A board of any kind, as speech needs it. It refers to its screen, and is made afresh for each use.
class AudibleBoard {
public:
    virtual ~AudibleBoard() = default;

    /// Row by row, as they lie on the screen.
    virtual std::vector<Cell> cells() const = 0;
    /// On the screen, counted from 0.
    virtual engine::Point columnAndRowOf(Cell cell) const = 0;
    virtual Cover coverAt(Cell cell) const = 0;
    /// "Covered", "Flag" or "3"
    virtual std::string contentOf(Cell cell) const = 0;
    virtual std::string surroundingsOf(Cell cell) const = 0;
    /// Whether it has a number that counts a covered cell without a flag.
    virtual bool isUnfinished(Cell cell) const = 0;
    /// Itself at an edge.
    virtual Cell nextTo(Cell cell, engine::Point direction) const = 0;

    virtual std::optional<Cell> cursor() const = 0;
    virtual void moveCursorTo(Cell cell) = 0;
};

/// A screen with a board.
class Audible {
public:
    virtual ~Audible() = default;
    /// Null while there is none to read, as in a pause.
    virtual std::unique_ptr<AudibleBoard> audibleBoard() = 0;
};

}  // namespace mines
