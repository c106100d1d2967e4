#include "game/minesweeper/puzzle/logic.hpp"
#include "game/minesweeper/puzzle/solving.hpp"

namespace mines::puzzles {
namespace {

constexpr int kDeepestRated = 40;
constexpr std::int64_t kWorkOfARating = 150'000'000;

/// Takes every cell that all the clues together prove, and tries harder only when it is stuck.
std::optional<bool> solvesToTheEnd(Solving& solving, const std::stop_token& stop) {
    constexpr int kFewDeadEnds = 100;
    constexpr int kMostDeadEnds = 100'000;
    constexpr int kFewClues = 4;
    StepFinder& finder = solving.finder();
    const std::int64_t mostWork = finder.work() + kWorkOfARating;
    int deadEnds = kFewDeadEnds;
    while (solving.cellsLeft() > 0) {
        finder.setLimits({deadEnds, mostWork});
        if (stop.stop_requested() || finder.isOutOfWork() || deadEnds > kMostDeadEnds) return std::nullopt;
        auto step = finder.obviousStep();
        if (!step) {
            auto [cells, proved] = finder.candidates();
            if (cells.empty()) return false;
            step = proved.empty() ? finder.easiestStep(kFewClues) : Solving::Step{.cells = std::move(proved)};
        }
        if (step) solving.take(*step);
        deadEnds = step ? kFewDeadEnds : 10 * deadEnds;
    }
    return true;
}

}  // namespace

Settled settledAtStart(const Puzzle& puzzle) {
    Settled settled = solutionOf(puzzle);
    for (std::size_t cell = 0; cell < settled.size(); ++cell) {
        if (!puzzle.cells[cell].showsAtStart) settled[cell] = Known::Nothing;
    }
    return settled;
}

Rating ratingOf(const Puzzle& puzzle, const std::stop_token& stop) {
    Solving solving(puzzle, solutionOf(puzzle), {kDeadEndsOfARating, kWorkOfARating});
    solving.startFrom(settledAtStart(puzzle));
    const Course course = takeEasiestSteps(solving, kDeepestRated, stop);
    const bool isExact = solving.cellsLeft() == 0 && course.depth == course.leastDepth;
    return {solvesToTheEnd(solving, stop), isExact ? std::optional(course.depth) : std::nullopt, course.work};
}

std::optional<bool> isSolvable(const Puzzle& puzzle, const std::stop_token& stop) {
    Solving solving(puzzle, solutionOf(puzzle), {});
    solving.startFrom(settledAtStart(puzzle));
    return solvesToTheEnd(solving, stop);
}

DepthBand depthsOf(Grade grade) {
    constexpr auto kBands = std::to_array<DepthBand>({{2, 2}, {3, 3}, {4, 5}, {6, 8}});
    return kBands[static_cast<int>(grade)];
}

Grade gradeOfDepth(int depth) {
    for (const Grade grade : {Grade::Easy, Grade::Medium, Grade::Hard}) {
        if (depth <= depthsOf(grade).most) return grade;
    }
    return Grade::Evil;
}

}  // namespace mines::puzzles
