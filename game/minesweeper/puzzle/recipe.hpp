// What a puzzle is asked for by.
#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>

#include "engine/core/names.hpp"
#include "game/minesweeper/rules/setup.hpp"

namespace mines::puzzles {

enum class GridKind {
    Squares,
    Hexagons,
    Triangles,
    WrappedSquares,
    WrappedHexagons,
    WrappedTriangles,
    Cairo,
    Snub,
    Octagons,
    Kagome,
    Florets,
    Penrose
};

inline constexpr auto kGridNames = std::to_array<engine::Named<GridKind>>({
    {GridKind::Squares, "squares"},
    {GridKind::Hexagons, "hexagons"},
    {GridKind::Triangles, "triangles"},
    {GridKind::WrappedSquares, "wrapped-squares"},
    {GridKind::WrappedHexagons, "wrapped-hexagons"},
    {GridKind::WrappedTriangles, "wrapped-triangles"},
    {GridKind::Cairo, "cairo"},
    {GridKind::Snub, "snub"},
    {GridKind::Octagons, "octagons"},
    {GridKind::Kagome, "kagome"},
    {GridKind::Florets, "florets"},
    {GridKind::Penrose, "penrose"},
});

/// The first six say what a number counts, the next three are laws that the mines obey, and the last two add clues.
enum class Rule { Plain, Cross, Knight, Liar, Double, Difference, Blocks, NoThree, Balance, Lines, Colours };

inline constexpr auto kRuleNames = std::to_array<engine::Named<Rule>>({
    {Rule::Plain, "plain"},
    {Rule::Cross, "cross"},
    {Rule::Knight, "knight"},
    {Rule::Liar, "liar"},
    {Rule::Double, "double"},
    {Rule::Difference, "difference"},
    {Rule::Blocks, "blocks"},
    {Rule::NoThree, "no-three"},
    {Rule::Balance, "balance"},
    {Rule::Lines, "lines"},
    {Rule::Colours, "colours"},
});

/// Plain is never in it: that is the lack of the others.
using RuleSet = std::set<Rule>;

enum class Style {
    Sparse,     ///< a few cells are open, and many show no number
    OpenField,  ///< every number shows, from one safe start
};

struct Recipe {
    static constexpr int kSmallest = 4;
    static constexpr int kLargestSparse = 12;
    static constexpr int kLargestField = 22;

    GridKind grid = GridKind::Squares;
    RuleSet rules;
    int size = 8;  ///< for about size × size cells
    Grade grade = Grade::Medium;
    Style style = Style::Sparse;
    Seed seed = 0;

    int largestSize() const { return style == Style::Sparse ? kLargestSparse : kLargestField; }

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// Why a rule can't be had.
struct Mismatch {
    Rule rule = Rule::Plain;
    std::optional<Rule> other;  ///< that it doesn't go with. Without one, it is the grid
};

/// Nothing if the rules go with each other and with the grid.
std::optional<Mismatch> mismatchIn(GridKind grid, const RuleSet& rules);

}  // namespace mines::puzzles
