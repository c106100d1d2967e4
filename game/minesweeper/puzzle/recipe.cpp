#include "game/minesweeper/puzzle/recipe.hpp"

namespace mines::puzzles {
namespace {

constexpr auto kClashingRules = std::to_array<std::pair<Rule, Rule>>({
    {Rule::Knight, Rule::Cross},
    {Rule::Difference, Rule::Double},
    {Rule::Difference, Rule::Liar},
    // All the cells that a knight reaches have one shade.
    {Rule::Double, Rule::Knight},
    {Rule::Difference, Rule::Knight},
    // A colour's cells have one shade.
    {Rule::Colours, Rule::Double},
    {Rule::Colours, Rule::Difference},
    // Every line would show the same.
    {Rule::Lines, Rule::Balance},
    // Together they leave too few ways to lay the mines.
    {Rule::NoThree, Rule::Blocks},
});

bool goesWithGrid(Rule rule, GridKind grid) {
    switch (rule) {
        case Rule::Plain:
        case Rule::Liar:
        case Rule::Colours: return true;
        case Rule::Lines: return grid == GridKind::Squares || grid == GridKind::Hexagons || grid == GridKind::Triangles;
        default: return grid == GridKind::Squares || grid == GridKind::WrappedSquares;
    }
}

}  // namespace

std::optional<Mismatch> mismatchIn(GridKind grid, const RuleSet& rules) {
    for (const Rule rule : rules) {
        if (!goesWithGrid(rule, grid)) return Mismatch{rule};
    }
    for (const auto& [rule, other] : kClashingRules) {
        if (rules.contains(rule) && rules.contains(other)) return Mismatch{rule, other};
    }
    return std::nullopt;
}

}  // namespace mines::puzzles
