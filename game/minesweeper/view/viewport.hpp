#pragma once

#include "game/minesweeper/rules/setup.hpp"

namespace mines {

/// Where the board's cells are in the window. Drawing and hit-testing both ask it.
class Viewport {
public:
    /// All of a theme's sprites fit in the atlas at this size, with room to spare for text.
    static constexpr int kLargestCell = 240;

    Viewport() = default;
    /// Fits `board` into `area`.
    Viewport(engine::Size board, engine::Rect area);

    int cellSide() const { return side_; }
    /// On an upright screen a wide board is turned a quarter clockwise.
    bool isTurned() const { return turned_; }
    engine::Rect boardArea() const;
    engine::Rect areaOf(Cell cell) const;
    /// Nothing off the board.
    std::optional<Cell> cellAt(engine::Point point) const;

    friend bool operator==(const Viewport&, const Viewport&) = default;

private:
    /// Columns and rows as they appear on screen.
    engine::Size shown() const { return turned_ ? engine::Size{board_.h, board_.w} : board_; }
    engine::Point toShown(Cell cell) const { return turned_ ? engine::Point{board_.h - 1 - cell.y, cell.x} : cell; }
    Cell toCell(engine::Point p) const { return turned_ ? Cell{p.y, board_.h - 1 - p.x} : p; }

    engine::Size board_;
    bool turned_ = false;
    int side_ = 1;
    engine::Point origin_;
};

}  // namespace mines
