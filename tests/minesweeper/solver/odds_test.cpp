#include "game/minesweeper/solver/counting/odds.hpp"
#include "game/minesweeper/rules/notation.hpp"
#include "game/minesweeper/solver/deduction/judge.hpp"
#include "game/minesweeper/solver/guessing/player.hpp"
#include "game/minesweeper/text/errors.hpp"
#include "tests/minesweeper/solver/brute_force.hpp"
#include "tests/support/boards.hpp"

namespace mines {

TEST_CASE("odds: match brute force on small random boards and so does impossibility") {
    Counter counter;
    int impossible = 0;
    for (Seed seed = 0; seed < 1500; ++seed) {
        CAPTURE(seed);
        Position position = randomPosition(seed, 8 + static_cast<int>(seed % 6));
        if (seed % 4 == 0) position.cells[{1, 1}] = static_cast<Sight>(seed / 4 % 4);
        if (seed % 7 == 0) position.mines += 2;
        const auto arrangements = arrangementsOf(position);
        const Odds odds = oddsOf(position, counter);
        REQUIRE((odds.status == CountStatus::Impossible) == arrangements.empty());
        impossible += arrangements.empty() ? 1 : 0;
        if (arrangements.empty()) continue;
        REQUIRE(counter.arrangements().toDouble() == doctest::Approx(static_cast<double>(arrangements.size())));
        for (const Cell cell : coveredCells(position)) {
            const auto hits = std::count_if(arrangements.begin(), arrangements.end(),
                                            [&](const auto& arrangement) { return holdsCell(arrangement, cell); });
            const double chance = odds.chances[cell].value();
            REQUIRE(std::abs(chance - static_cast<double>(hits) / static_cast<double>(arrangements.size())) < 1e-12);
            REQUIRE((chance == 0) == (hits == 0));
            REQUIRE((chance == 1) == (hits == std::ssize(arrangements)));
        }
    }
    CHECK(impossible > 100);
}

TEST_CASE("odds: a single column has those of a single row") {
    for (const BoardSpec spec : {BoardSpec{1, 6, 2}, BoardSpec{6, 1, 2}}) {
        const auto along = [&](int place) { return spec.width == 1 ? Cell{0, place} : Cell{place, 0}; };
        Board board({spec}, Minefield(spec.size(), std::array{along(1), along(4)}));
        board.play({Action::Open, along(0)});
        Counter counter;
        const Odds odds = oddsOf(positionOf(board), counter);
        CHECK(odds.chances[along(1)] == 1);
        CHECK(odds.chances[along(5)].value() == doctest::Approx(0.25));
    }
}

TEST_CASE("odds: add up to the mines where the counts are far beyond a double") {
    Board board({{120, 120, 2900}, {StartRule::Opening}, 3});
    engine::Random random(3);
    board.play({Action::Open, {60, 60}});
    for (int click = 0; click < 500; ++click) {
        const Cell cell{random.below(120), random.below(120)};
        if (!board.field()->isMine(cell)) board.play({Action::Open, cell});
    }
    Counter counter;
    const Odds odds = oddsOf(positionOf(board), counter);
    REQUIRE(odds.status == CountStatus::Exact);
    CHECK(std::isinf(counter.arrangements().toDouble()));
    double sum = 0;
    forEachPoint(board.size(), [&](Cell cell) {
        sum += odds.chances[cell].value_or(0);
        REQUIRE(odds.chances[cell] != (board.field()->isMine(cell) ? 0 : 1));
    });
    CHECK(std::abs(sum - 2900) < 1e-7);
}

TEST_CASE("odds: a position that is too hard gives no numbers but still a move") {
    Counter counter;
    const Position wide = latticePosition(19);
    const Odds counted = oddsOf(wide, counter);
    double sum = 0;
    for (const auto& chance : counted.chances.values()) sum += chance.value_or(0);
    CHECK(sum == doctest::Approx(wide.mines).epsilon(1e-12));

    const Position position = latticePosition(61);
    const Odds odds = oddsOf(position, counter);
    CHECK(odds.status == CountStatus::TooHard);
    CHECK(odds.chances.values().empty());
    CHECK(contains(problemWith({}, odds), "too hard"));
    CHECK_FALSE(isNumber(position.cells[bestMoveIn(position).value()]));
}

TEST_CASE("odds: an impossible position is refused by naming a cell or the number of mines") {
    const auto problem = [](const char* text) {
        Counter counter;
        return problemWith(parsePosition(text), oddsOf(parsePosition(text), counter));
    };
    CHECK(contains(problem("3x2x1\nHH8\nHHH"), "the 8 at cell 2,0"));
    CHECK(contains(problem("4x2x4\nHHHH\nH14H"), " at cell "));
    CHECK(contains(problem("2x2x2\n1H\nHH"), "2 mines"));
}

TEST_CASE("position file: reads as typed and names the line that is wrong") {
    CHECK(parsePosition("\n 3X2x1 \n\n h f 1\n?H1\t\n\n") == parsePosition("3x2x1\nHF1\nHH1"));
    const auto refusal = [](const char* text) { return errorFrom([&] { parsePosition(text); }); };
    CHECK(contains(refusal(""), "line 1: the file is empty"));
    CHECK(contains(refusal("HH\nHH"), "line 1: expected WIDTHxHEIGHTxMINES"));
    CHECK(contains(refusal("999x999x1"), "2 to 255"));
    CHECK(refusal("2x2x1\nHH\n\nH9") == "line 4: character 2, '9', isn't 0 to 8, H or F");
    CHECK(refusal("2x2x1\nHHH\nHH") == "line 2: the row has 3 cells, not 2");
    CHECK(refusal("2x2x1\nHH\n") == "line 3: the file ends after 1 of 2 rows");
    CHECK(refusal("2x2x1\nHH\nHH\nHH") == "line 4: there are more than 2 rows");
}

TEST_CASE("position files: a note and the sign for times are read") {
    const BoardText noted = readMine("4×2×1\n1HHH\nHHHF\nMSG:a note\n");
    CHECK(noted.position == parsePosition("4x2x1\n1HHH\nHHHF"));
    CHECK(engine::trimmed(noted.note) == "a note");
    for (const char* text : {"30x16/99", "30×16/99", "30 × 16 × 99"}) CHECK(parseBoard(text) == kExpert);
}

TEST_CASE("judge: tells a forced guess from a poor one and from a mistake") {
    const auto judge = [](const char* text, Cell fatal) {
        const Verdict verdict = Judge(parsePosition(text)).judge({{fatal}});
        return std::pair(verdict, betterMoveThan(fatal, verdict, parsePosition(text)));
    };
    const auto [forced, none] = judge("2x2x1\nHH\n11", {0, 0});
    CHECK(forced.judgement == Judgement::ForcedGuess);
    CHECK(forced.risk == 0.5);
    CHECK(!none);

    const auto [poor, safer] = judge("6x3x3\n2HHHHH\nHHHHHH\nHHHHHH", {1, 0});
    CHECK(poor.risk == doctest::Approx(2.0 / 3));
    CHECK(safer.value().risk == doctest::Approx(1.0 / 14));

    // The coin flip on the left is the best move, but excuses no other guess.
    const char* withFlip = "16x2x7\nH12FHH2HHHHHHHHH\nH12FHHHHHHHHHHHH";
    CHECK_FALSE(judge(withFlip, {0, 1}).second);
    CHECK(judge(withFlip, {6, 1}).second);

    const auto [needless, safe] = judge("3x2x1\nHHH\n11H", {0, 0});
    CHECK(needless.judgement == Judgement::NeedlessGuess);
    CHECK(safe.value().cell.x == 2);
}

}  // namespace mines
