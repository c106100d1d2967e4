// Makes the chapters' puzzles: for each plan many, of which it keeps the one that plays best.
//
//     make_chapters >assets/minesweeper/chapters.txt
//     make_chapters LINE...     only these lines of that file, counted from 1
//
// How each plays goes to stderr. Players' progress hangs on the puzzles, so replace only those that you mean to.

#include <algorithm>
#include <cstdio>

#include "game/minesweeper/puzzle/chapters.hpp"
#include "game/minesweeper/puzzle/making/sparse.hpp"
#include "game/minesweeper/puzzle/own_text.hpp"
#include "tests/chapters/plans.hpp"

namespace {

using namespace mines;
using namespace mines::puzzles;

Course courseOf(const Puzzle& puzzle, int depth) {
    Solving solving(puzzle, solutionOf(puzzle), {kDeadEndsOfARating, 100'000'000});
    solving.startFrom(settledAtStart(puzzle));
    Course course = takeEasiestSteps(solving, depth);
    if (solving.cellsLeft() > 0) course.leastDepth = 0;
    return course;
}

/// Whether the puzzle can't be solved without its lines, colours or laws. The other rules change every number.
bool needsItsIdea(Puzzle puzzle) {
    const auto isExtra = [](const PuzzleClue& clue) {
        return clue.kind == ClueKind::Line || clue.kind == ClueKind::Colour;
    };
    const bool hasExtras = std::erase_if(puzzle.clues, isExtra) > 0 || !puzzle.laws.empty();
    puzzle.laws.clear();
    return hasExtras ? isSolvable(puzzle) == false : !puzzle.rules.contains(Rule::Lines);
}

/// A lesson shouldn't puzzle anyone with question marks. So this gives back each number that doesn't spoil it.
void giveNumbersBack(Puzzle& puzzle, const Tiling& tiling, const Plan& plan, engine::Random& random) {
    Puzzle full = draftOn(tiling, puzzle.rules, 0, random);
    layMines(full, solutionOf(puzzle), random.next());
    for (int cell = 0; cell < std::ssize(puzzle.cells); ++cell) {
        if (puzzle.cells[cell].isMine || std::ranges::count(puzzle.clues, cell, &PuzzleClue::shownBy) > 0) continue;
        puzzle.clues.insert(puzzle.clues.begin(), full.clues[cell]);
        const Course course = courseOf(puzzle, plan.depth);
        if (course.leastDepth != plan.depth || course.work < plan.work || !needsItsIdea(puzzle))
            puzzle.clues.erase(puzzle.clues.begin());
    }
}

struct Candidate {
    Puzzle puzzle;
    Course course;
    int flaws = 0;
    int longestProof = 0;
};

int openCellsOf(const Puzzle& puzzle) {
    return static_cast<int>(std::ranges::count(puzzle.cells, true, &PuzzleCell::showsAtStart));
}

int questionMarksOf(const Puzzle& puzzle) {
    return static_cast<int>(std::ranges::count(puzzle.cells, false, &PuzzleCell::isMine) -
                            std::ranges::count(puzzle.clues, ClueKind::Number, &PuzzleClue::kind));
}

bool isLesson(const Plan& plan) {
    return plan.work <= 1;
}

/// The further from the plan, and the duller, the more.
int flawsOf(const Puzzle& puzzle, const Course& course, const Plan& plan) {
    const int cells = static_cast<int>(puzzle.cells.size());
    int flaws = 12 * std::abs(course.work - plan.work) + 150 * openCellsOf(puzzle) / cells;
    flaws += questionMarksOf(puzzle) * (isLesson(plan) ? 12 : 1);
    // A zero opens its cells by itself, which leaves the player less to do.
    for (const PuzzleClue& clue : puzzle.clues) {
        if (clue.shownBy && clue.clue.isPlain() && clue.number == 0)
            flaws += static_cast<int>(clue.clue.cells.size()) * (isLesson(plan) ? 4 : 1) / 2;
        if (clue.kind == ClueKind::Colour && clue.number == 0 && isLesson(plan)) flaws += 40;
    }
    int routine = 0;
    int longestRoutine = 0;
    int stepsWithExtras = 0;
    for (const Solving::Step& step : course.steps) {
        routine = step.clues.size() > 1 ? 0 : routine + static_cast<int>(step.cells.size());
        longestRoutine = std::max(longestRoutine, routine);
        const auto uses = [&](ClueKind kind) {
            return std::ranges::any_of(step.clues, [&](int clue) { return puzzle.clues[clue].kind == kind; });
        };
        if (uses(ClueKind::Line) || uses(ClueKind::Colour)) ++stepsWithExtras;
        if (uses(ClueKind::Total)) flaws += (isLesson(plan) ? 15 : 2) * static_cast<int>(step.cells.size());
    }
    flaws += 80 * longestRoutine / cells - 4 * std::min(stepsWithExtras, 6);
    flaws -= (plan.depth == 1 ? 4 : 1) * static_cast<int>(course.steps.size());
    // A puzzle should let the player in before it asks for its hardest step.
    if (plan.depth > 2 && std::ssize(course.steps[0].clues) >= plan.depth - 1) flaws += 5 * plan.depth;
    return flaws;
}

/// Follows the hints, whose proofs should be short, and should use the laws if there are any.
void judgeProofs(Candidate& candidate, const Plan& plan) {
    constexpr int kLengthOfASearch = 60;
    const Puzzle& puzzle = candidate.puzzle;
    Settled settled = settledAtStart(puzzle);
    int usesOfLaws = 0;
    int near = 0;
    while (const auto hint = hintFor(puzzle, settled, near)) {
        const bool isSearched = hint->proof.back().kind == StepKind::Searched;
        candidate.longestProof =
            std::max(candidate.longestProof, isSearched ? kLengthOfASearch : static_cast<int>(hint->proof.size()));
        for (const ProofStep<int>& step : hint->proof)
            usesOfLaws += !step.clues.empty() && step.clues[0] >= std::ssize(puzzle.clues) ? 1 : 0;
        near = hint->cell;
        settled[near] = hint->truth;
    }
    const int fairLength = plan.depth == 1 ? 1 : 2 * plan.depth;
    candidate.flaws += 8 * std::max(candidate.longestProof - fairLength, 0) - 2 * std::min(usesOfLaws, 8);
}

Candidate bestFor(const Plan& plan, Seed seed) {
    constexpr std::size_t kFinalists = 16;
    const Tiling tiling = tilingIn(plan.outline, plan.grid);
    const RuleSet rules = plan.rule == Rule::Plain ? RuleSet{} : RuleSet{plan.rule};
    engine::Random random(seed);
    std::vector<Candidate> candidates;
    for (Effort effort{std::int64_t{60'000'000} * (plan.depth + 1)}; !effort.isSpent() || candidates.empty();) {
        auto puzzle = sparsePuzzleOn(tiling, rules, {plan.depth, plan.depth, 28 + random.below(12)}, random, effort);
        if (!puzzle || courseOf(*puzzle, plan.depth).leastDepth != plan.depth || !needsItsIdea(*puzzle)) continue;
        if (isLesson(plan)) giveNumbersBack(*puzzle, tiling, plan, random);
        if (isLesson(plan)) effort.left -= 200'000;
        Course course = courseOf(*puzzle, plan.depth);
        const int flaws = flawsOf(*puzzle, course, plan);
        candidates.push_back({std::move(*puzzle), std::move(course), flaws});
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::flaws);
    candidates.resize(std::min(candidates.size(), kFinalists));
    for (Candidate& candidate : candidates) judgeProofs(candidate, plan);
    return std::move(*std::ranges::min_element(candidates, {}, &Candidate::flaws));
}

std::string profileOf(const Candidate& best) {
    std::string text = engine::concat(best.puzzle.cells.size(), " cells, ", openCellsOf(best.puzzle), " open, ",
                                      questionMarksOf(best.puzzle), " ?, depth ", best.course.depth, ", work ",
                                      best.course.work, ", longest proof ", best.longestProof, ": ");
    for (const Solving::Step& step : best.course.steps)
        text += step.clues.size() > 1 ? engine::concat(step.clues.size()) : ".";
    return text;
}

}  // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> lines(argv + 1, argv + argc);
    for (int index = 0; index < std::ssize(plansOfChapters()); ++index) {
        if (!lines.empty() && std::ranges::count(lines, std::to_string(index + 1)) == 0) continue;
        const Candidate best = bestFor(plansOfChapters()[index], index);
        std::puts(ownTextOf(best.puzzle).c_str());
        std::fputs(engine::concat(kChapterNames.at(index / kPuzzlesInAChapter).name, ' ',
                                  index % kPuzzlesInAChapter + 1, ": ", profileOf(best), '\n')
                       .c_str(),
                   stderr);
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
