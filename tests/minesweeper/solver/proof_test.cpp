#include "game/minesweeper/solver/proof/prover.hpp"

#include "game/minesweeper/text/hint_text.hpp"
#include "tests/minesweeper/solver/brute_force.hpp"
#include "tests/minesweeper/solver/proof_checker.hpp"

namespace mines {
namespace {

/// Clues of all kinds that one hidden arrangement fits: plain, with weights, and with a second value.
ClueSet randomClues(Seed seed, int cells) {
    engine::Random random(seed);
    const auto mines = static_cast<unsigned>(random.below(1 << cells));
    ClueSet set{cells};
    if (seed % 2 == 0) set.total = std::popcount(mines);
    for (int count = 3 + random.below(5); count > 0; --count) {
        Clue& clue = set.clues.emplace_back(Clue{.values = {0}});
        const bool weighted = random.below(3) == 0;
        for (int cell = 0; cell < cells; ++cell) {
            if (random.below(5) >= 2) continue;
            clue.cells.push_back(cell);
            if (weighted) clue.weights.push_back(std::array{-1, 1, 2}[random.below(3)]);
            if ((mines >> cell & 1) != 0) clue.values[0] += clue.weightAt(clue.cells.size() - 1);
        }
        if (random.below(4) == 0) clue.values.push_back(clue.values[0] + 2);
    }
    return set;
}

bool fitsClue(const Clue& clue, unsigned mines) {
    int sum = 0;
    for (std::size_t index = 0; index < clue.cells.size(); ++index)
        sum += (mines >> clue.cells[index] & 1) != 0 ? clue.weightAt(index) : 0;
    return std::ranges::count(clue.values, sum) > 0;
}

unsigned bitsOf(std::span<const int> cells) {
    unsigned bits = 0;
    for (const int cell : cells) bits |= 1U << cell;
    return bits;
}

/// Each step must hold in every arrangement that fits its own clues and what stands before it.
void checkByEnumeration(const ClueSet& set, std::span<const ProofStep<int>> steps) {
    std::vector<std::pair<unsigned, unsigned>> before;  // the mines and the safe cells, at each step
    std::pair<unsigned, unsigned> known;
    for (const ProofStep<int>& step : steps) {
        before.push_back(known);
        for (unsigned mines = 0; mines < 1U << set.cellCount && step.kind != StepKind::Suppose; ++mines) {
            if ((mines & known.first) != known.first || (mines & known.second) != 0) continue;
            if (step.usesTotal && std::popcount(mines) != set.total) continue;
            if (!std::ranges::all_of(step.clues, [&](int clue) { return fitsClue(set.clues[clue], mines); })) continue;
            REQUIRE_FALSE(step.refutes);
            REQUIRE((mines & (bitsOf(step.mines) | bitsOf(step.safe))) == bitsOf(step.mines));
        }
        if (step.refutes) known = before[*step.refutes];
        known = {known.first | bitsOf(step.mines), known.second | bitsOf(step.safe)};
    }
}

}  // namespace

TEST_CASE("proof: the middle of a 1-2-1 takes three steps, and both 1s share one") {
    const Position position = parsePosition("5x3x4\nHHHHH\nHHHHH\n11211");
    const Hint hint = proofAt(position, {2, 1}).value();
    CHECK(hint.pattern == Pattern::OneTwoOne);
    const std::vector<std::string> sentences = sentencesOf(hint, position);
    REQUIRE(sentences.size() == 3);
    CHECK(sentences[0] == "Suppose that the ringed cell were a mine.");
    CHECK(sentences[1] == "These two numbers would have all their mines, so their other cells would be safe.");
    CHECK(sentences[2] ==
          "The 2 would have too few cells left for its mines. That can't be, so the ringed cell is safe.");
}

TEST_CASE("proof: every certain cell of odd positions gets one that the checker accepts") {
    std::set<std::pair<StepKind, bool>> kinds;
    int withCases = 0;
    for (Seed seed = 0; seed < 1200; ++seed) {
        CAPTURE(seed);
        const Position position = randomPosition(seed, 9 + static_cast<int>(seed % 14));
        for (const Cell cell : coveredCells(position)) {
            const auto hint = proofAt(position, cell);
            if (!hint) continue;
            REQUIRE(faultInProofOf(*hint, position) == "");
            for (const auto& step : hint->proof) kinds.emplace(step.kind, step.refutes.has_value());
            withCases += std::ranges::count(hint->proof, StepKind::Suppose, &ProofStep<Cell>::kind) > 1 ? 1 : 0;
        }
    }
    CHECK(kinds.size() == 11);  // five kinds that may fail, and supposing
    CHECK(withCases > 0);
}

TEST_CASE("proof: the checker refuses one with any step left out") {
    const Position position = parsePosition("5x3x4\nHHHHH\nHHHHH\n11211");
    for (const int gone : {0, 1, 2}) {
        Hint hint = proofAt(position, {2, 1}).value();
        hint.proof.erase(hint.proof.begin() + gone);
        CHECK(faultInProofOf(hint, position) != "");
    }
}

TEST_CASE("proof: clues with weights and several values are proved too, as enumeration confirms") {
    constexpr int kCells = 8;
    int weighed = 0;
    for (Seed seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        const ClueSet set = randomClues(seed, kCells);
        unsigned everMine = 0;
        unsigned everSafe = 0;
        for (unsigned mines = 0; mines < 1U << kCells; ++mines) {
            if (set.total && std::popcount(mines) != set.total) continue;
            if (!std::ranges::all_of(set.clues, [&](const Clue& clue) { return fitsClue(clue, mines); })) continue;
            everMine |= mines;
            everSafe |= ~mines;
        }
        for (int cell = 0; cell < kCells; ++cell) {
            if (((everMine & everSafe) >> cell & 1) != 0) continue;
            const bool isMine = (everMine >> cell & 1) != 0;
            const auto steps = prove(set, cell, isMine ? Known::Mine : Known::Safe);
            REQUIRE(steps.back().kind != StepKind::Searched);
            REQUIRE(std::ranges::count(isMine ? steps.back().mines : steps.back().safe, cell) == 1);
            checkByEnumeration(set, steps);
            weighed += steps.back().kind == StepKind::Weighed ? 1 : 0;
        }
    }
    CHECK(weighed > 100);
}

}  // namespace mines
