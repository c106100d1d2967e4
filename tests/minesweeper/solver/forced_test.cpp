#include "game/minesweeper/solver/deduction/forced.hpp"

#include "game/minesweeper/solver/dealing/fair_guess.hpp"
#include "game/minesweeper/solver/deduction/judge.hpp"
#include "game/minesweeper/solver/deduction/undecidable.hpp"
#include "tests/minesweeper/solver/brute_force.hpp"

namespace mines {
namespace {

/// Plays every safe cell, in every way that it can turn out, and notes each cell that is certain at some point.
void noteDecided(const Arrangements& all, std::vector<Cell> covered, std::vector<Cell>& decided) {
    for (const Cell cell : covered) {
        if (isCertainIn(all, cell) && !holdsCell(decided, cell)) decided.push_back(cell);
    }
    const auto safe = std::ranges::find_if(covered, [&](Cell cell) { return minesUnder(cell, all) == 0; });
    if (safe == covered.end()) return;
    std::map<int, Arrangements> byNumber;
    for (const auto& mines : all) byNumber[numberAt(*safe, mines)].push_back(mines);
    covered.erase(safe);
    for (const auto& [number, some] : byNumber) noteDecided(some, covered, decided);
}

Board boardWithCoinFlip(Guessing guessing) {
    Board board({kExpert, {.start = StartRule::Opening, .guessing = guessing}, 17});
    std::istringstream clicks(
        "3 3 0 1 1 1 3 1 5 1 6 1 6 2 0 3 0 4 4 5 5 5 6 5 0 0 3 0 4 0 7 4 8 4 6 0 9 0 9 1 9 2 9 4 7 5 8 5 9 5 10 1 10 2 "
        "10 3 10 4 10 5 11 0 11 1 11 2 11 3 14 3 15 3 15 4 3 6 4 6 6 6 7 6 8 7 10 7 15 7");
    for (Cell cell; clicks >> cell.x >> cell.y;) board.play({Action::Open, cell});
    return board;
}

}  // namespace

TEST_CASE("forced: a guess is forced just where exhaustive search finds that no safe play decides it") {
    int forcedBesideSafeCells = 0;
    for (Seed seed = 0; seed < 3000; ++seed) {
        CAPTURE(seed);
        const Position position = seed % 2 == 0 ? randomPosition(seed, 10) : playedPosition(seed, 11);
        const Arrangements all = arrangementsOf(position);
        std::vector<Cell> decided;
        noteDecided(all, coveredCells(position), decided);
        const GuessOutlook outlook = outlookIn(position);
        for (const Cell cell : coveredCells(position)) {
            if (isCertainIn(all, cell)) continue;
            const Verdict verdict = Judge(position).judge({{cell}});
            REQUIRE((verdict.judgement == Judgement::ForcedGuess) == !holdsCell(decided, cell));
            forcedBesideSafeCells += verdict.wasUndecidable() ? 1 : 0;
            const bool forcedIfFair =
                Judge(position, Guessing::Fair).judge({{cell}}).judgement == Judgement::ForcedGuess;
            REQUIRE(forcedIfFair == holdsCell(outlook.forced, cell));
            if (verdict.judgement == Judgement::ForcedGuess) REQUIRE(forcedIfFair);
        }
    }
    CHECK(forcedBesideSafeCells > 200);
}

TEST_CASE("forced: a coin flip is forced on expert, with safe cells all around") {
    for (const Guessing guessing : {Guessing::Luck, Guessing::Fair, Guessing::Strict}) {
        Board board = boardWithCoinFlip(guessing);
        REQUIRE(board.phase() == Phase::Playing);
        const Move move{Action::Open, {1, 6}};
        const Verdict verdict = Judge(positionOf(board), guessing).judge(targetsOf(move, board));
        CHECK(verdict.wasUndecidable());
        CHECK(verdict.risk == doctest::Approx(0.5));
        CHECK_FALSE(betterMoveThan(move.cell, verdict, positionOf(board)));
        const std::vector<Cell> forced = outlookIn(positionOf(board)).forced;
        CHECK((holdsCell(forced, {0, 6}) && holdsCell(forced, {1, 6})));
        CHECK_FALSE(holdsCell(forced, {20, 12}));
        if (guessing == Guessing::Luck) continue;
        const Ruling ruling = rulingOn(move, board);
        CHECK(ruling.intervention == Intervention::Rescue);
        CHECK_FALSE(ruling.field.value().isMine(move.cell));
    }
}

}  // namespace mines
