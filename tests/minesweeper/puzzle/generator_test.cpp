#include "game/minesweeper/puzzle/chapters.hpp"
#include "game/minesweeper/puzzle/own_text.hpp"
#include "game/minesweeper/puzzle/solving.hpp"
#include "game/minesweeper/replay/sharing/board_code.hpp"
#include "tests/support/home.hpp"

namespace mines::puzzles {
namespace {

Puzzle checkedPuzzleOf(const Recipe& recipe) {
    INFO(codeOf(recipe));
    const auto puzzle = generate(recipe);
    REQUIRE(puzzle);
    CHECK(gradeOfDepth(ratingOf(*puzzle).depth.value()) == recipe.grade);
    CHECK(readOwnPuzzle(puzzle->source).value().recipe == recipe);
    CHECK(ownTextOf(readOwnPuzzle(puzzle->source).value()) == puzzle->source);
    return *puzzle;
}

const PuzzleClue* numberIn(const Puzzle& puzzle, int cell) {
    const auto clue = std::ranges::find(puzzle.clues, cell, &PuzzleClue::shownBy);
    return clue == puzzle.clues.end() ? nullptr : &*clue;
}

/// What a number should show by the words of the rules, on 6×6 squares.
int numberByRule(const Puzzle& puzzle, Rule rule, int cell) {
    int sum = 0;
    for (int other = 0; other < 36; ++other) {
        const int across = std::abs(other % 6 - cell % 6);
        const int down = std::abs(other / 6 - cell / 6);
        const bool isDark = puzzle.cells[other].shade == Shade::Dark;
        bool counts = std::max(across, down) == 1;
        if (rule == Rule::Knight) counts = across * down == 2;
        if (rule == Rule::Cross) counts = across * down == 0 && across + down <= 2;
        if (counts && puzzle.cells[other].isMine) sum += !isDark ? 1 : (rule == Rule::Double ? 2 : -1);
    }
    return std::abs(sum);
}

}  // namespace

TEST_CASE("puzzle generator: every grid and rule gives exactly the grade that is asked for") {
    for (const Grade grade : {Grade::Easy, Grade::Medium, Grade::Hard, Grade::Evil}) {
        const int size = grade == Grade::Evil ? 8 : 6;
        for (const auto& [grid, name] : kGridNames) checkedPuzzleOf({grid, {}, size, grade});
        for (const auto& [rule, name] : std::span(kRuleNames).subspan(1))
            checkedPuzzleOf({GridKind::Squares, {rule}, size, grade});
    }
}

TEST_CASE("puzzle generator: any two rules can be had together, or are refused") {
    for (const auto& [rule, name] : std::span(kRuleNames).subspan(1)) {
        for (const auto& [other, otherName] : std::span(kRuleNames).subspan(1)) {
            if (rule < other && !mismatchIn(GridKind::Squares, {rule, other}))
                checkedPuzzleOf({GridKind::Squares, {rule, other}, 6, Grade::Easy});
        }
    }
    CHECK(mismatchIn(GridKind::Squares, {Rule::Cross, Rule::Knight})->other == Rule::Cross);
    CHECK_FALSE(mismatchIn(GridKind::Cairo, {Rule::Knight}).value().other);
    for (const auto& [grid, name] : kGridNames)
        CHECK(mismatchIn(grid, {Rule::Lines}).has_value() == tilingOf(grid, 5).lines.empty());
}

TEST_CASE("puzzle generator: numbers follow their rules") {
    for (const Rule rule : {Rule::Cross, Rule::Knight, Rule::Liar, Rule::Double, Rule::Difference}) {
        const Puzzle puzzle = checkedPuzzleOf({GridKind::Squares, {rule}, 6, Grade::Easy, Style::OpenField});
        for (int cell = 0; cell < 36; ++cell) {
            const PuzzleClue* clue = numberIn(puzzle, cell);
            REQUIRE((clue == nullptr) == puzzle.cells[cell].isMine);
            if (clue != nullptr)
                CHECK(std::abs(clue->number - numberByRule(puzzle, rule, cell)) == (rule == Rule::Liar ? 1 : 0));
        }
    }
}

TEST_CASE("puzzle generator: plain 8x8 puzzles take enough work, and have no clue to spare") {
    for (const auto& [grade, work] : {std::pair(Grade::Medium, 11), {Grade::Hard, 14}, {Grade::Evil, 20}}) {
        for (Seed seed = 1; seed <= 3; ++seed)
            CHECK(ratingOf(checkedPuzzleOf({.grade = grade, .seed = seed})).work >= work);
    }
    const Puzzle puzzle = checkedPuzzleOf({});
    for (int clue = 0; clue + 1 < std::ssize(puzzle.clues); ++clue) {
        Puzzle poorer = puzzle;
        poorer.clues.erase(poorer.clues.begin() + clue);
        CHECK(ratingOf(poorer).depth != 3);
    }
}

TEST_CASE("puzzle generator: the open field starts from one zero") {
    for (const GridKind grid : {GridKind::Squares, GridKind::WrappedHexagons, GridKind::Penrose}) {
        const Puzzle puzzle = checkedPuzzleOf({grid, {}, Recipe::kLargestField, Grade::Medium, Style::OpenField});
        CHECK(puzzle.cells.size() <= 500);
        REQUIRE(std::ranges::count(puzzle.cells, true, &PuzzleCell::showsAtStart) == 1);
        const auto start = std::ranges::find(puzzle.cells, true, &PuzzleCell::showsAtStart) - puzzle.cells.begin();
        CHECK(numberIn(puzzle, static_cast<int>(start))->number == 0);
    }
}

TEST_CASE("puzzle generator: it ends when it is asked to") {
    const std::stop_source source;
    source.request_stop();
    CHECK_FALSE(generate({}, source.get_token()));
}

TEST_CASE("puzzle codes: they are found however they are typed, and every slip is noticed") {
    for (const Seed seed : {Seed{0}, kShortSeeds - 1, kShortSeeds, ~Seed{0}}) {
        const Recipe recipe{GridKind::Penrose, {Rule::Liar, Rule::Colours}, 22, Grade::Evil, Style::OpenField, seed};
        std::string code = codeOf(recipe);
        CHECK(findPuzzleCode("Try " + engine::lowerCase(code) + ", it's hard!") == recipe);
        CHECK_FALSE(findBoardIn(code));
        std::erase(code, '-');
        CHECK(findPuzzleCode(inGroups(code, kCodeGroupLength)) == recipe);
        CHECK(contains(errorFrom([&] { findPuzzleCode(code + "2"); }), "should have 15 or 23"));
        for (std::size_t place = 2; place < code.size(); ++place) {
            for (const char symbol : kCodeSymbols) {
                std::string slipped = code;
                slipped[place] = symbol;
                if (slipped != code) CHECK(contains(errorFrom([&] { findPuzzleCode(slipped); }), "typing slip"));
            }
        }
    }
    CHECK_FALSE(findPuzzleCode(contentsOf(SOURCE_DIR "/tests/fixtures/boards.message")));
    CHECK(contains(errorFrom([] { findPuzzleCode(codeOf({.size = 3})); }), "gives no puzzle"));
}

TEST_CASE("own puzzles: the first version stays readable, and damage is named") {
    const std::string text = contentsOf(SOURCE_DIR "/tests/fixtures/v1.puzzle");
    const Puzzle puzzle = readOwnPuzzle(text).value();
    CHECK(puzzle.cells.size() == 25);
    CHECK(puzzle.rules == RuleSet{Rule::Liar, Rule::NoThree, Rule::Lines, Rule::Colours});
    CHECK(ratingOf(puzzle).depth == 3);
    CHECK(ownTextOf(puzzle) + '\n' == text);

    CHECK_FALSE(readOwnPuzzle("minesweeper"));
    const auto errorWith = [&](std::string_view from, std::string_view to) {
        return errorFrom([&] { readOwnPuzzle(std::string(text).replace(text.find(from), from.size(), to)); });
    };
    CHECK(contains(errorWith("puzzle 1", "puzzle 2"), "newer version"));
    CHECK(contains(errorWith(";end", ""), "its end is missing"));
    CHECK(contains(errorWith(";mine", ";safe"), "doesn't fit its mines"));
    CHECK(contains(errorWith(" is ", " 25 is "), "'25' is out of place"));
    CHECK(contains(errorWith(";end", ";total 1;end"), "one total"));
}

TEST_CASE("chapters: each starts small and easy, rises without a jump, ends hard and fits a small screen") {
    for (const auto& [chapter, name] : kChapterNames) {
        int depth = 0;
        for (int number = 0; number < kPuzzlesInAChapter; ++number) {
            const Puzzle puzzle = puzzleAt({chapter, number});
            const int before = std::exchange(depth, ratingOf(puzzle).depth.value());
            CHECK(depth <= before + 1);
            if (number == 0) CHECK(puzzle.cells.size() <= 20);
            std::vector<Polygon> shapes;
            shapes.reserve(puzzle.cells.size());
            for (const PuzzleCell& cell : puzzle.cells) shapes.push_back(cell.shape);
            CHECK(boundsOf(shapes).w <= 11'500);
            CHECK(boundsOf(shapes).h <= 8'200);

            Settled settled = settledAtStart(puzzle);
            while (const auto hint = hintFor(puzzle, settled, 0)) {
                CHECK(hint->proof.back().kind != StepKind::Searched);
                settled[hint->cell] = hint->truth;
            }
            CHECK(settled == solutionOf(puzzle));
        }
        CHECK(gradeOfDepth(depth) >= Grade::Hard);
    }
}

}  // namespace mines::puzzles
