#include "game/minesweeper/solver/counting/odds.hpp"
#include "game/minesweeper/text/hint_text.hpp"
#include "tests/minesweeper/solver/brute_force.hpp"
#include "tests/support/boards.hpp"

namespace mines {
namespace {

std::string sentenceFor(const char* text) {
    const Position position = parsePosition(text);
    return explanationOf(findHint(position, {}).value(), position);
}

/// Whether these numbers alone decide the cell.
bool decides(const std::vector<Cell>& numbers, Cell cell, const Position& position) {
    std::vector<Cell> covered = coveredCells(position);
    std::erase_if(covered, [&](Cell c) {
        return std::none_of(numbers.begin(), numbers.end(), [&](Cell n) { return kingDistance(n, c) == 1; });
    });
    const auto arrangements = arrangementsOf(covered, numbers, position, std::nullopt);
    const auto hits = std::count_if(arrangements.begin(), arrangements.end(),
                                    [&](const auto& arrangement) { return holdsCell(arrangement, cell); });
    return holdsCell(covered, cell) && (hits == 0 || hits == std::ssize(arrangements));
}

Reason easiestReason(const Position& position) {
    const auto numbers = cellsWhere(position.cells.size(), [&](Cell c) { return isNumber(position.cells[c]); });
    const auto covered = coveredCells(position);
    const auto decideAny = [&](const std::vector<Cell>& some) {
        return std::any_of(covered.begin(), covered.end(), [&](Cell cell) { return decides(some, cell, position); });
    };
    if (std::any_of(numbers.begin(), numbers.end(), [&](Cell n) { return decideAny({n}); })) return Reason::OneNumber;
    for (std::size_t a = 0; a < numbers.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (decideAny({numbers[a], numbers[b]})) return Reason::TwoNumbers;
        }
    }
    if (decideAny(numbers)) return Reason::Chain;
    const auto arrangements = arrangementsOf(position);
    for (const Cell cell : covered) {
        const auto same = [&](const auto& arrangement) {
            return holdsCell(arrangement, cell) == holdsCell(arrangements[0], cell);
        };
        if (std::all_of(arrangements.begin(), arrangements.end(), same)) return Reason::MineCount;
    }
    return Reason::Guess;
}

}  // namespace

TEST_CASE("hint: names its pattern, and says why in one sentence") {
    CHECK(sentenceFor("3x2x1\n01H\n011") ==
          "Just enough cells. The marked 1 touches only 1 covered cell, so the ringed cell is a mine.");
    CHECK(sentenceFor("3x2x1\n1FH\n11H") ==
          "A number with all its mines. The marked 1 already touches its mine, so the ringed cell is safe.");
    CHECK(sentenceFor("4x2x2\nHHHH\n11HH") ==
          "The 1-1+. The 1 (A) lacks room elsewhere, so it needs a mine in the shaded cells. That is all that the 1 "
          "(B) can take, so the ringed "
          "cell is safe.");
    CHECK(sentenceFor("2x2x1\nHH\n11") ==
          "No cell is sure to be safe. The ringed cell is a 50:50 that no number can ever decide, so waiting won't "
          "help.");
}

TEST_CASE("hint: an endgame that only the number of mines decides is found and said") {
    CHECK(sentenceFor("4x2x1\n1HHH\nHHHH") ==
          "Mine counting. The marked number needs all the mines that are still to find, so the ringed cell is safe.");
}

TEST_CASE("hint: a flag is never trusted and a wrong one comes first") {
    CHECK(findHint(parsePosition("2x2x1\nFH\n11"), {})->reason == Reason::Guess);
    const Hint hint = findHint(parsePosition("7x2x3\nHHFHH10\n11HHH10"), {6, 0}).value();
    CHECK(hint.wrongFlag);
    CHECK(hint.advice.cell == Cell{2, 0});
    CHECK(hint.reason == Reason::TwoNumbers);
    CHECK(sentenceFor("3x2x1\n1FF\n111").starts_with("This flag is wrong. "));
}

TEST_CASE("hint: is the easiest that brute force finds and rests on just the numbers that it marks") {
    std::map<Reason, int> seen;
    for (Seed seed = 0; seed < 500; ++seed) {
        CAPTURE(seed);
        // Easy deductions abound, so most positions with one are passed over.
        Position position = randomPosition(seed, 11);
        for (Seed retry = 1;
             seed % 5 != 0 && findHint(position, {})->reason < (seed % 5 == 1 ? Reason::Chain : Reason::TwoNumbers);
             ++retry) {
            position = randomPosition(seed + 1000 * retry, 11);
        }
        const Hint hint = findHint(position, {}).value();
        ++seen[hint.reason];
        if (hint.pattern == Pattern::OneTwoOne || hint.pattern == Pattern::OneTwoTwoOne) continue;  // marked whole
        REQUIRE(hint.reason == easiestReason(position));
        if (hint.reason > Reason::Chain) continue;
        REQUIRE(decides(hint.numbers, hint.advice.cell, position));
        for (const Cell dropped : hint.numbers) {
            std::vector<Cell> fewer = hint.numbers;
            std::erase(fewer, dropped);
            REQUIRE_FALSE(decides(fewer, hint.advice.cell, position));
        }
    }
    CHECK(seen.size() == 5);
}

TEST_CASE("hint: every one is true to the hidden arrangement over thousands of games with stray flags") {
    std::map<Reason, int> seen;
    int wrongFlags = 0;
    for (Seed seed = 0; seed < 2000; ++seed) {
        CAPTURE(seed);
        engine::Random random(seed);
        Board board({seed % 100 == 0 ? kExpert : BoardSpec{9, 9, 16},
                     {StartRule::Opening, static_cast<Flags>(seed / 3 % 2)},
                     seed});
        board.play({Action::Open, {4, 4}});
        while (!board.isOver()) {
            if (random.below(8) == 0) board.play({Action::Mark, {random.below(9), random.below(9)}});
            const Hint hint = findHint(positionOf(board), {4, 4}).value();
            ++seen[hint.reason];
            wrongFlags += hint.wrongFlag ? 1 : 0;
            if (hint.reason == Reason::Guess) {
                REQUIRE(hint.risk > 0);
                REQUIRE(hint.risk < 1);
            } else {
                REQUIRE(board.field()->isMine(hint.advice.cell) == (hint.advice.goal == Goal::Flag));
            }
            REQUIRE(nextMoveFor(hint.advice, board));
            while (const auto move = nextMoveFor(hint.advice, board)) board.play(*move);
        }
    }
    CHECK(seen.size() == 5);
    CHECK(wrongFlags > 100);
}

}  // namespace mines
