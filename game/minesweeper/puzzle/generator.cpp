#include "game/minesweeper/puzzle/generator.hpp"

#include <algorithm>

#include "game/minesweeper/puzzle/logic.hpp"
#include "game/minesweeper/puzzle/making/open_field.hpp"
#include "game/minesweeper/puzzle/making/sparse.hpp"
#include "game/minesweeper/puzzle/own_text.hpp"

namespace mines::puzzles {
namespace {

struct GradePlan {
    int workOf64Cells = 0;
    std::int64_t patience = 0;  ///< the effort after which it takes the best so far, for 64 cells
};

/// From medium on, the work is that of 14 Minesweeper Variants' plain 8×8 puzzles, rounded up.
constexpr auto kGradePlans = std::to_array<GradePlan>({
    {5, 2'000'000},
    {11, 3'000'000},
    {14, 12'000'000},
    {20, 16'000'000},
});

constexpr std::int64_t kEffortOfAPuzzle = 600'000'000;

int minePercentOf(const Recipe& recipe) {
    if (recipe.rules.contains(Rule::Blocks) || recipe.rules.contains(Rule::Balance)) return 36;
    if (recipe.style == Style::Sparse) return 34;
    return recipe.rules.contains(Rule::Liar) || recipe.rules.contains(Rule::Difference) ? 19 : 24;
}

/// The course of a puzzle whose depth is certainly within the aim.
std::optional<Course> gradedCourseOf(const Puzzle& puzzle, const Aim& aim, Effort& effort) {
    constexpr std::int64_t kMostWork = 40'000'000;
    Solving solving(puzzle, solutionOf(puzzle), {kDeadEndsOfARating, kMostWork});
    solving.startFrom(settledAtStart(puzzle));
    Course course = takeEasiestSteps(solving, aim.mostDepth, effort.stop);
    effort.left -= solving.finder().work();
    if (solving.cellsLeft() > 0 || course.leastDepth != course.depth || course.depth < aim.leastDepth)
        return std::nullopt;
    return course;
}

}  // namespace

/// How much work a puzzle takes depends far more on where its mines lie than on which clues it keeps. So it makes one
/// after another, until one has the grade and the work.
std::optional<Puzzle> generate(const Recipe& recipe, const std::stop_token& stop) {
    constexpr int kUsualCells = 64;
    const Tiling tiling = tilingOf(recipe.grid, recipe.size);
    const int cells = static_cast<int>(tiling.cells.size());
    const GradePlan& plan = kGradePlans[static_cast<int>(recipe.grade)];
    const bool isSparse = recipe.style == Style::Sparse;
    const DepthBand depths = depthsOf(recipe.grade);
    const Aim aim{depths.least, depths.most, minePercentOf(recipe),
                  plan.workOf64Cells * cells / kUsualCells / (isSparse ? 1 : 3)};
    const bool insistsOnWork = recipe == Recipe{.grade = recipe.grade, .seed = recipe.seed};
    const std::int64_t patience = insistsOnWork ? kEffortOfAPuzzle : plan.patience * cells / kUsualCells;

    engine::Random random(recipe.seed ^ engine::scramble(static_cast<std::uint64_t>(recipe.grade)));
    Effort effort{kEffortOfAPuzzle, stop};
    std::optional<Puzzle> best;
    int bestWork = -1;
    while (!effort.isSpent() && bestWork < aim.work && (!best || kEffortOfAPuzzle - effort.left <= patience)) {
        auto puzzle = (isSparse ? sparsePuzzleOn : openFieldOn)(tiling, recipe.rules, aim, random, effort);
        const auto course = puzzle ? gradedCourseOf(*puzzle, aim, effort) : std::nullopt;
        if (!course || course->work <= bestWork) continue;
        best = std::move(puzzle);
        bestWork = course->work;
    }
    if (!best || stop.stop_requested()) return std::nullopt;
    best->recipe = recipe;
    best->source = ownTextOf(*best);
    return best;
}

}  // namespace mines::puzzles
