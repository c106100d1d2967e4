#pragma once

#include "game/common/ui/style.hpp"
#include "game/minesweeper/rules/setup.hpp"

namespace mines {

/// Whether a wide board is turned on an upright screen.
enum class Turning { WhereItHelps, Never };

/// The room that a board has.
struct BoardRoom {
    engine::Rect whole;
    engine::Rect besideMap;  ///< what is left while the minimap shows
    Turning turning = Turning::WhereItHelps;
};

/// Where the board's cells are in the window. Drawing and hit-testing both ask it.
class Viewport {
public:
    /// All of a theme's sprites fit in the atlas at this size, with room to spare for text.
    static constexpr int kLargestCell = 240;

    Viewport() = default;
    /// Fits the board, unless its cells would then be too small to play, or a `fixedSide` is asked for.
    Viewport(engine::Size board, BoardRoom room, common::Scale scale, std::optional<int> fixedSide = {});

    engine::Size boardSize() const { return board_; }
    int cellSide() const { return side_; }
    /// On an upright screen a wide board is turned a quarter clockwise.
    bool isTurned() const { return turned_; }
    /// Only a part of the board shows.
    bool overflows() const { return side_ > fittingSide_; }
    bool isTooLarge() const { return normalSide_ > fittingSide_; }
    bool isZoomed() const { return side_ != normalSide_; }
    /// Nothing of the board shows outside it.
    engine::Rect window() const { return overflows() ? room_.besideMap : room_.whole; }
    engine::Rect boardArea() const;
    engine::Rect areaOf(Cell cell) const;
    /// The same, less the gap that sprites leave at the right and the bottom.
    engine::Rect tileOf(Cell cell) const {
        return engine::Rect::of(areaOf(cell).origin(), {side_ * 24 / 25, side_ * 24 / 25});
    }
    /// Nothing off the board or outside the window.
    std::optional<Cell> cellAt(engine::Point point) const;
    /// Between pixels and places on the board, which are measured from its corner in parts of a cell.
    engine::Point pixelOf(engine::Point place, int partsPerCell) const;
    engine::Point placeAt(engine::Point pixel, int partsPerCell) const;
    /// Those that show, at least in part.
    engine::Rect visibleCells() const;

    /// Columns and rows as they appear on screen.
    engine::Size shown() const { return turned_ ? engine::Size{board_.h, board_.w} : board_; }
    engine::Point toShown(Cell cell) const { return turned_ ? engine::Point{board_.h - 1 - cell.y, cell.x} : cell; }
    Cell toCell(engine::Point p) const { return turned_ ? Cell{p.y, board_.h - 1 - p.x} : p; }

    /// Keeps what is under `anchor` there.
    void zoom(double factor, engine::Point anchor);
    void resetZoom() { zoom(normalSide_ / exactSide_, window().centre()); }
    void pan(engine::Point by);
    void centreOn(Cell cell) { pan(window().centre() - areaOf(cell).centre()); }
    /// Pans no more than it takes to show `cell` and its neighbours.
    void reveal(Cell cell);
    /// Zooms out if it must. If even that fails, only `cell` is shown.
    void revealBoth(Cell cell, Cell other);

private:
    engine::Size board_;
    BoardRoom room_;
    bool turned_ = false;
    int fittingSide_ = 1;
    int normalSide_ = 1;
    int smallestSide_ = 1;
    int largestSide_ = 1;
    double exactSide_ = 1;  ///< so that many small pinches add up
    int side_ = 1;
    engine::Point origin_;
};

}  // namespace mines
