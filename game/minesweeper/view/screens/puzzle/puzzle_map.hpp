#pragma once

#include "engine/graphics/polygon.hpp"
#include "game/minesweeper/puzzle/puzzle.hpp"
#include "game/minesweeper/view/board/viewport.hpp"

namespace mines {

/// Something on a puzzle's board to point at.
struct PuzzleTarget {
    enum class Kind { OnCell, OnClue };

    Kind kind = Kind::OnCell;
    int index = 0;

    friend bool operator==(PuzzleTarget, PuzzleTarget) = default;
};

// For whatever tells things apart by a Cell.
constexpr Cell asCell(PuzzleTarget target) {
    return {target.index, static_cast<int>(target.kind)};
}
constexpr PuzzleTarget asTarget(Cell cell) {
    return {static_cast<PuzzleTarget::Kind>(cell.y), cell.x};
}

/// Lays a puzzle over a Viewport's squares, and says where its cells and labels are. Drawing and hit-testing both ask
/// it. A wrapped board can be scrolled round, and has a rim of copies.
class PuzzleMap {
public:
    struct Placed {
        PuzzleTarget target;
        engine::Point middle;  ///< in the puzzle's units, from the corner of the squares
        bool isCopy = false;
    };

    /// `puzzle` must outlive it.
    explicit PuzzleMap(const puzzles::Puzzle& puzzle);

    engine::Size squares() const { return squares_; }
    const std::vector<Placed>& placed() const { return placed_; }
    /// Where it is, and not one of its copies. It must be a cell, or a clue with a label.
    const Placed& placeOf(PuzzleTarget target) const;
    Cell squareOf(const Placed& placed) const {
        return {placed.middle.x / unitsInASquare_, placed.middle.y / unitsInASquare_};
    }

    engine::Point pixelOf(const Placed& placed, const Viewport& viewport) const {
        return viewport.pixelOf(placed.middle, unitsInASquare_);
    }
    /// A square in its middle, for its number or its flag.
    engine::Rect faceOf(const Placed& placed, const Viewport& viewport) const;
    engine::PolygonShape shapeOf(int cell, const Viewport& viewport) const;
    /// A way in the puzzle, as it runs on the screen, in parts of a pixel.
    engine::Point onScreen(engine::Point way, const Viewport& viewport) const;

    std::optional<PuzzleTarget> targetAt(engine::Point pixel, const Viewport& viewport) const;
    /// The nearest that way on the screen; itself at an edge.
    PuzzleTarget nextTo(PuzzleTarget from, engine::Point direction, const Viewport& viewport) const;

    void scroll(engine::Point pixels, const Viewport& viewport);

private:
    void place();

    const puzzles::Puzzle& puzzle_;
    std::vector<puzzles::Polygon> outlines_;  ///< of each cell, around its middle
    std::vector<engine::Point> middles_;
    std::vector<int> faces_;  ///< the side of each one's
    engine::Size squares_;
    int unitsInASquare_ = puzzles::kCellUnits;
    engine::Point origin_;  ///< of the puzzle, among the squares
    engine::Point scrolled_;
    std::vector<Placed> placed_;
};

}  // namespace mines
