#include "game/minesweeper/solver/counting/odds.hpp"
#include "game/minesweeper/solver/deduction/hint.hpp"
#include "game/minesweeper/training/symmetry.hpp"
#include "tests/minesweeper/solver/brute_force.hpp"

namespace mines {
namespace {

/// # is undecided, S proved safe, M a proved mine, F a known mine, and . is open but unused.
struct PatternExample {
    std::string_view name;
    Grade grade;
    std::string_view rows;
    std::optional<int> minesLeft;
};

const std::vector<PatternExample> kPatternExamples{
    {"B1", Grade::Easy, "MM/2."},
    {"B2", Grade::Easy, "FS/1S"},
    {"1-1", Grade::Medium, "##S/11."},
    {"1-1+", Grade::Medium, "##S/11S/..S"},
    {"1-2", Grade::Medium, "##M/12."},
    {"1-2+", Grade::Medium, "##M/14M/..M"},
    {"1-2C", Grade::Medium, "S##M/.12."},
    {"1-2C+", Grade::Medium, "S##M/.14M/...M"},
    {"1-2-1", Grade::Medium, "SMSMS/.121."},
    {"1-2-2-1", Grade::Medium, "SSMMSS/.1221."},
    {"1-1R", Grade::Hard, "##S/22./F.."},
    {"1-2R", Grade::Hard, "##M/23./F.."},
    {"1-2-1R", Grade::Hard, "SMSMS/.232./..F.."},
    {"H1", Grade::Hard, "SSS/#1#/.1."},
    {"H2", Grade::Hard, "SSS/.1./#1#"},
    {"H3", Grade::Hard, "SSS/.1S/.##/.1."},
    {"T1", Grade::Evil, "SSS/#1#/#1."},
    {"T2", Grade::Evil, "SSS/#1#/#2./M.."},
    {"T3", Grade::Evil, "SSS/#2#/#3./M.."},
    {"T4", Grade::Evil, "S##M/S24./S#.M"},
    {"T5", Grade::Evil, "SSS/.1./#2#/M.."},
    {"1-3-1 corner", Grade::Evil, "S##M/.13#/..1#/...S"},
    {"2-2-2 corner", Grade::Evil, "M##S/.22#/..2#/...M"},
    {"1>2<1", Grade::Evil, "SSS.SSS/S1#.#1S/SS#2#SS"},
    {"T-pattern", Grade::Evil, "M##S/.32S/#1##/..1."},
    {"dependency chain", Grade::Evil, ".#.#.S/1.2.1S/.#.#.S"},
    {"mine counting", Grade::Evil, "##S/1..", 1},
    {"combinations", Grade::Evil, "MSM/1.1", 2},
};

engine::Grid<char> lettersOf(std::string_view picture, Symmetry symmetry) {
    const auto rows = engine::split(picture, '/');
    const engine::Size size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    engine::Grid<char> letters(symmetry.of(size));
    forEachPoint(size, [&](Cell cell) { letters[symmetry.of(cell, size)] = rows[cell.y][cell.x]; });
    return letters;
}

void checkExample(const PatternExample& example, Symmetry symmetry) {
    const auto letters = lettersOf(example.rows, symmetry);
    Knowledge seen(BoardSpec{letters.size().w, letters.size().h, example.minesLeft.value_or(0)});
    const auto where = [&](std::string_view among) {
        return cellsWhere(letters.size(),
                          [&](Cell cell) { return among.find(letters[cell]) != std::string_view::npos; });
    };
    for (const Cell cell : where(".")) seen.markSafe(seen.squareOf(cell));
    std::vector<Square> numbers;
    for (const Cell cell : where("1234")) {
        numbers.push_back(seen.squareOf(cell));
        seen.reveal(numbers.back(), letters[cell] - '0');
    }
    for (const Cell cell : where("F")) seen.markMine(seen.squareOf(cell));

    Counter counter;
    Knowledge counted = seen;
    REQUIRE((example.minesLeft ? counter.count(counted) : counter.countLocally(seen, numbers)) == CountStatus::Exact);
    for (const Cell cell : where("SM")) {
        const Square target = seen.squareOf(cell);
        CHECK(counter.chance(target) == (letters[cell] == 'M' ? 1 : 0));
        const Known truth = letters[cell] == 'M' ? Known::Mine : Known::Safe;
        const Pattern found =
            example.minesLeft ? patternOfCount(seen, target, proveOnBoard(seen, target, truth, numbers, Total::Used))
                              : classify(seen, target, numbers).pattern;
        CHECK(std::string(nameOf(kPatternNames, found)) == std::string(example.name));
        CHECK(gradeOf(found) == example.grade);
    }
}

/// By the numbers that the hint names and the mines that it shows, and nothing else.
bool isProvedAsShown(const Hint& hint, const Position& position) {
    Knowledge seen(position);
    for (const Cell mine : hint.provenMines) seen.markMine(seen.squareOf(mine));
    std::vector<Square> numbers;
    numbers.reserve(hint.numbers.size());
    for (const Cell number : hint.numbers) numbers.push_back(seen.squareOf(number));
    Counter counter;
    return counter.countLocally(seen, numbers) == CountStatus::Exact &&
           counter.chance(seen.squareOf(hint.advice.cell)) == (hint.advice.goal == Goal::Flag ? 1 : 0);
}

}  // namespace

TEST_CASE("patterns: every example has its name and grade, in all eight orientations") {
    for (const PatternExample& example : kPatternExamples) {
        for (int index = 0; index < Symmetry::kCount; ++index) {
            INFO(std::string(example.rows), " in orientation ", index);
            checkExample(example, Symmetry::numbered(index));
        }
    }
}

TEST_CASE("patterns: every named deduction in 3,000 games agrees with exact counting") {
    std::map<Pattern, int> met;
    Counter counter;
    for (Seed seed = 0; seed < 3000; ++seed) {
        Board board({{10, 8, 17}, {StartRule::Opening}, seed});
        board.play({Action::Open, {4, 4}});
        while (!board.isOver()) {
            const Position position = positionOf(board);
            Knowledge plain(position);
            plain.deduceSingles();
            for (const Square safe : plain.safeCells()) board.play({Action::Open, plain.cellOf(safe)});
            if (!plain.safeCells().empty() && seed % 100 != 0) continue;
            const Hint hint = (seed % 2 == 0 ? findCellToOpen : findHint)(position, {}).value();
            const double chance = oddsOf(position, counter).chances[hint.advice.cell].value();
            REQUIRE(hint.pattern.has_value() == (chance == 0 || chance == 1));
            if (!hint.pattern) break;
            ++met[*hint.pattern];
            REQUIRE(chance == (hint.advice.goal == Goal::Flag ? 1 : 0));
            if (*hint.pattern < Pattern::MineCounting) REQUIRE(isProvedAsShown(hint, position));
            board.play({hint.advice.goal == Goal::Open ? Action::Open : Action::Mark, hint.advice.cell});
        }
    }
    for (const auto& [pattern, name] : kPatternNames) {
        const std::string label(name);
        INFO(label);
        if (pattern != Pattern::Tee) CHECK(met[pattern] > 0);
    }
}

}  // namespace mines
