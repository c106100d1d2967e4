#include "game/minesweeper/puzzle/formats/levels.hpp"
#include "game/minesweeper/puzzle/making/sparse.hpp"
#include "tests/minesweeper/puzzle/brute_force.hpp"
#include "tests/support/home.hpp"

namespace mines::puzzles {
namespace {

using Every = EveryArrangement;

/// Whether every arrangement that the step's clues allow is as the step says. A contradiction must allow none.
bool stepHolds(const Puzzle& puzzle, const ProofStep<int>& step, const Settled& before) {
    std::vector<const Clue*> clues;
    clues.reserve(step.clues.size() + 1);
    for (const int clue : step.clues) clues.push_back(&puzzle.clueOrLaw(clue));
    if (step.usesTotal) clues.push_back(&puzzle.clues.back().clue);
    return Every::allWith(before, [&](Every::Bits mines) {
        for (const Clue* clue : clues) {
            if (!Every::allows(*clue, mines)) return true;
        }
        const auto isMine = [&](int cell) { return (mines >> cell & 1) != 0; };
        return !step.refutes && std::ranges::all_of(step.mines, isMine) && std::ranges::none_of(step.safe, isMine);
    });
}

void checkPuzzleProof(const Puzzle& puzzle, const PuzzleHint& hint, Settled known) {
    const int total = static_cast<int>(puzzle.clues.size()) - 1;
    std::vector<Settled> before;
    int suppositions = 0;
    for (const ProofStep<int>& step : hint.proof) {
        before.push_back(known);
        for (const int clue : step.clues)
            CHECK((clue > total || (clue < total && std::ranges::count(hint.clues, clue) == 1)));
        if (step.usesTotal) CHECK(std::ranges::count(hint.clues, total) == 1);
        if (step.kind == StepKind::Suppose) {
            ++suppositions;
        } else {
            CHECK(stepHolds(puzzle, step, known));
        }
        if (step.refutes) {
            --suppositions;
            known = before[*step.refutes];
            CHECK((step.mines == hint.proof[*step.refutes].safe && step.safe == hint.proof[*step.refutes].mines));
        }
        for (const int cell : step.mines) known[cell] = Known::Mine;
        for (const int cell : step.safe) known[cell] = Known::Safe;
    }
    CHECK(suppositions == 0);
    CHECK(known[hint.cell] == hint.truth);
}

void checkRulings(const Puzzle& puzzle, const Settled& settled, const Every& every) {
    const Settled truth = solutionOf(puzzle);
    const Every::Bits proved = every.cellsProvedBy(every.showing());
    for (int cell = 0; cell < std::ssize(settled); ++cell) {
        if (settled[cell] != Known::Nothing) continue;
        for (const Known claimed : {Known::Mine, Known::Safe}) {
            const Ruling ruling = rulingOn(puzzle, settled, cell, claimed);
            const bool isProved = claimed == truth[cell] && (proved >> cell & 1) != 0;
            REQUIRE(ruling.kind == (isProved ? Ruling::Kind::Proved : Ruling::Kind::Unproved));
            if (isProved) continue;
            CHECK(ruling.counterexample[cell] == oppositeOf(claimed));
            CHECK(every.fitsAllThatShows(ruling.counterexample));
        }
    }
}

/// Plays it by the hints, and returns its depth.
std::optional<int> checkAgainstBruteForce(const Puzzle& puzzle) {
    Every every(puzzle);
    Settled settled = settledAtStart(puzzle);
    std::optional<int> depth = 1;
    while (depth && std::ranges::count(settled, Known::Nothing) > 0) {
        every.moveTo(settled);
        checkRulings(puzzle, settled, every);
        const auto fewest = every.fewestCluesOfAStep();
        const auto hint = hintFor(puzzle, settled, 0);
        REQUIRE(hint.has_value() == fewest.has_value());
        depth = fewest ? std::max(depth, fewest) : std::nullopt;
        if (!hint) break;
        CHECK(std::max(static_cast<int>(hint->clues.size()), 1) == std::max(*fewest, 1));
        for (const int clue : hint->clues) CHECK((every.showing() >> clue & 1) == 1);
        CHECK(hint->truth == solutionOf(puzzle)[hint->cell]);
        checkPuzzleProof(puzzle, *hint, settled);
        settled[hint->cell] = hint->truth;
    }
    const Rating rating = ratingOf(puzzle);
    CHECK(rating.depth == depth);
    CHECK(rating.isSolvable == depth.has_value());
    CHECK(isSolvable(puzzle) == depth.has_value());
    return depth;
}

/// Of several, the one that takes the most work.
Puzzle smallPuzzleOn(const Tiling& tiling, const RuleSet& rules, engine::Random& random) {
    constexpr int kCompared = 30;
    Puzzle best;
    int mostWork = -1;
    for (int tried = 0; tried < kCompared || mostWork < 0; ++tried) {
        Effort effort{1'000'000'000};
        const auto puzzle = sparsePuzzleOn(tiling, rules, {1, 8, 40}, random, effort);
        const int work = puzzle ? ratingOf(*puzzle).work : -1;
        if (work > mostWork) best = *puzzle;
        mostWork = std::max(mostWork, work);
    }
    return best;
}

/// The cells go in a ring with some gaps, and the clue says truly whether its mines are together.
void giveRun(Clue& clue, Every::Bits mines, engine::Random& random) {
    for (std::size_t index = 0; index < clue.cells.size(); ++index) clue.joinsNext.push_back(random.below(5) > 0);
    clue.run = Run::Together;
    if (!Every::allows(clue, mines)) clue.run = Run::Apart;
}

}  // namespace

TEST_CASE("puzzle logic: rulings, hints, proofs and depths agree with brute force, for every rule") {
    std::vector<RuleSet> sets{
        {Rule::Liar, Rule::Knight}, {Rule::Difference, Rule::NoThree}, {Rule::Lines, Rule::Colours}};
    for (const auto& [rule, name] : kRuleNames) sets.push_back(rule == Rule::Plain ? RuleSet{} : RuleSet{rule});
    engine::Random random(1);
    std::set<std::optional<int>> depths;
    for (const RuleSet& rules : sets) {
        for (int round = 0; round < 3; ++round) {
            const bool wraps = round % 3 == 1 && !rules.contains(Rule::Lines);
            Puzzle puzzle =
                smallPuzzleOn(tilingOf(wraps ? GridKind::WrappedSquares : GridKind::Squares, 4), rules, random);
            if (round % 3 == 2 && puzzle.clues.size() > 1) puzzle.clues.erase(puzzle.clues.begin());
            depths.insert(checkAgainstBruteForce(puzzle));
        }
    }
    for (const std::optional<int> depth : {std::optional<int>(), {3}, {4}, {5}}) CHECK(depths.contains(depth));
}

TEST_CASE("puzzle logic: runs agree with brute force") {
    engine::Random random(2);
    for (int round = 0; round < 9; ++round) {
        Puzzle puzzle = smallPuzzleOn(tilingOf(GridKind::Squares, 4), {Rule::Lines}, random);
        if (puzzle.clues.size() > 1) puzzle.clues.erase(puzzle.clues.begin());
        for (PuzzleClue& clue : puzzle.clues) {
            if (clue.kind != ClueKind::Total)
                giveRun(clue.clue, Every::bitsOf(solutionOf(puzzle), Known::Mine), random);
        }
        checkAgainstBruteForce(puzzle);
    }
}

TEST_CASE("puzzle logic: long lines, runs and the total are weighed without trying each arrangement") {
    constexpr int kCells = 1200;
    constexpr int kLine = 33;
    Clue total{.values = {20}};
    for (int cell = 0; cell < kCells; ++cell) total.cells.push_back(cell);
    Clue line{{total.cells.begin(), total.cells.begin() + kLine}, {20}, {}, Run::Together, std::vector(kLine, true)};
    line.joinsNext.back() = false;
    const Entailed entailed = entailedBy(std::vector<const Clue*>{&line, &total}, Settled(kCells));
    CHECK(entailed.mines == std::vector{13, 14, 15, 16, 17, 18, 19});
    CHECK(entailed.safe.size() == kCells - kLine);
}

TEST_CASE("puzzle logic: a counterexample doesn't depend on the hidden mines") {
    engine::Random random(3);
    const Puzzle puzzle = smallPuzzleOn(tilingOf(GridKind::Squares, 7), {}, random);
    const Settled settled = settledAtStart(puzzle);
    Puzzle blanked = puzzle;
    for (PuzzleCell& cell : blanked.cells) cell.isMine = false;
    for (int cell = 0; cell < std::ssize(settled); ++cell) {
        CHECK(rulingOn(puzzle, settled, cell, Known::Safe).counterexample ==
              rulingOn(blanked, settled, cell, Known::Safe).counterexample);
    }
}

TEST_CASE("puzzle logic: a rating ends when it is asked to") {
    engine::Random random(4);
    const std::stop_source source;
    source.request_stop();
    const Rating rating = ratingOf(smallPuzzleOn(tilingOf(GridKind::Squares, 5), {}, random), source.get_token());
    CHECK_FALSE(rating.isSolvable);
    CHECK_FALSE(rating.depth);
}

TEST_CASE("puzzle logic: hints solve the outside levels") {
    const char* samples = std::getenv("MINESWEEPER_SAMPLES");
    if (samples == nullptr) {
        MESSAGE("skipped: MINESWEEPER_SAMPLES isn't set");
        return;
    }
    for (const auto& file : std::filesystem::directory_iterator(common::Path(samples) / "puzzles/samples")) {
        if (file.path().extension() != ".puz" && file.path().extension() != ".hexcells") continue;
        for (const Puzzle& puzzle : readPuzzles(contentsOf(file.path()))) {
            CHECK(ratingOf(puzzle).depth);
            Settled settled = settledAtStart(puzzle);
            while (const auto hint = hintFor(puzzle, settled, 0)) settled[hint->cell] = hint->truth;
            CHECK(settled == solutionOf(puzzle));
        }
    }
}

}  // namespace mines::puzzles
