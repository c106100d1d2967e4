#pragma once

#include <array>

#include "engine/core/names.hpp"
#include "game/minesweeper/puzzle/puzzle.hpp"

namespace mines::puzzles {

enum class Chapter {
    Squares,
    Honeycomb,
    Lines,
    Colours,
    Triangles,
    NoEdges,
    Knights,
    Liars,
    Crosses,
    Chessboard,
    Laws,
    Mosaics
};

/// As they are stored.
inline constexpr auto kChapterNames = std::to_array<engine::Named<Chapter>>({
    {Chapter::Squares, "squares"},
    {Chapter::Honeycomb, "honeycomb"},
    {Chapter::Lines, "lines"},
    {Chapter::Colours, "colours"},
    {Chapter::Triangles, "triangles"},
    {Chapter::NoEdges, "no-edges"},
    {Chapter::Knights, "knights"},
    {Chapter::Liars, "liars"},
    {Chapter::Crosses, "crosses"},
    {Chapter::Chessboard, "chessboard"},
    {Chapter::Laws, "laws"},
    {Chapter::Mosaics, "mosaics"},
});

inline constexpr int kPuzzlesInAChapter = 10;

struct Place {
    Chapter chapter = Chapter::Squares;
    int number = 0;  ///< from 0

    friend auto operator<=>(const Place&, const Place&) = default;
};

Puzzle puzzleAt(Place place);

}  // namespace mines::puzzles
