// The one door, and the drafts of the analysis.
#include "game/minesweeper/profile/input.hpp"
#include <map>
#include "game/minesweeper/puzzle/generator.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/home.hpp"
#include "tests/support/test.hpp"

namespace mines {
namespace {

Input inputFrom(std::string_view text) {
    return decodeInput(text, "", {});
}

TEST_CASE("input: puzzles come through the same door") {
    for (const char* name : {"small.hexcells", "small.puz"}) {
        std::string western = fixture(name);
        western.replace(western.find("ë"), 2, "\xeb");
        CHECK(inputFrom(western).puzzles.at(0).author == "Zoë");
        CHECK(contains(errorFrom([&] { refusePuzzles(inputFrom(western + western)); }),
                       "2 puzzles; minesweeper puzzles"));
    }
    const puzzles::Recipe recipe{.grid = puzzles::GridKind::Cairo, .seed = 77};
    CHECK(inputFrom("Try " + codeOf(recipe) + ", it's fun").recipe == recipe);
    CHECK(contains(errorFrom([&] { inputFrom(codeOf(recipe) + "X"); }), "the puzzle code"));
    CHECK(inputFrom("pzykotic12345: " + fixture("boards.message")).board.has_value());
    CHECK(contains(errorFrom([] { decodeInput(std::string("ACROSS&DOWN\0", 12), "a.PUZ", {}); }), "crossword"));
    CHECK(contains(errorFrom([] { decodeInput("Hello", "a.hexcells", {}); }), "Hexcells level v1"));
}

TEST_CASE("input: a position and a board read alike in each of their forms") {
    const Position position = parsePosition("4x3x2\n1100\nH211\nF2HH");
    const Minefield field({4, 3}, std::vector<Cell>{{0, 1}, {2, 2}});
    const Input both = inputFrom(fixture("small.board"));
    CHECK(both.study.value().position == position);
    CHECK(both.study->note == "Ada");
    CHECK(both.board.value().field == field);

    std::string emoji;
    for (const char letter : std::string_view("[real]\r\n1100\r\n*211\r\n12*1\r\n[VIEW]\r\n1100\r\nU211\r\n#2@?")) {
        const std::map<char, std::string> signs{{'*', "💣"}, {'U', "⬜"}, {'#', "❌"}, {'@', "💣"}, {'?', "❓"}};
        emoji += signs.contains(letter) ? signs.at(letter)
                                        : std::string{letter} + (letter >= '0' && letter <= '8' ? "\ufe0f\u20e3" : "");
    }
    CHECK(inputFrom("\ufeff# Render: emoji\r\n" + emoji).study.value().position == position);

    const Study listed = inputFrom(fixture("small.rows")).study.value();
    CHECK(listed.position.cells == position.cells);
    CHECK(listed.lacksTotal);
    for (const std::string& text : {fixture("small.stars"), std::string("1 1 0 0\n* 2 1 1\n\n1 2 * 1"),
                                    std::string("0000\r*000\r00*0"), std::string("[[1,1,0,0],[-1,2,1,1],[1,2,-1,1]]"),
                                    std::string("[real]\n1100\n*211\n12*1\n[view]\nUUUU\nUUUU\nUUUU")}) {
        CHECK(inputFrom(text).board.value().field == field);
        CHECK_FALSE(inputFrom(text).study);
    }
}

TEST_CASE("input: a position may have no mines, and O is a flag") {
    const Position position = inputFrom("2x2x0\n0O\nHH").study.value().position;
    CHECK(position.mines == 0);
    CHECK(writeMine(position) == "2x2x0\n0F\nHH\n");
}

TEST_CASE("input: what is wrong is named") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"*..\n..", "line 2: the row has 2 cells, not 3"},
        {"*1\n12", "the 2 in row 2, column 2 is wrong: it touches 1 mine"},
        {"*.\n.x", "line 2: character 2 isn't"},
        {"**\n**", "from 1 to 3 mines"},
        {"[[1,9],[1,1]]", "'9' isn't"},
        {"[[1,10],[1,1]", "cut off"},
        {"[[1,10],[1,1]] 5", "goes on after"},
        {"[[-1,10],[1,1]]", "both mines"},
        {"rows: 3\n[view]\nUU\nUU", "it says rows: 3, but has 2"},
        {"[real]\n*1\n11\n[view]\nU2\nUU", "doesn't fit"},
        {"[view]\nUU\nUZ", "line 3: the row has a character"},
        {"2x2x5\nHH\nHH", "no room"},
        {std::string(300, '*'), "longer than 255"},
        {"Hello", "no position, board"}};
    for (const auto& faulty : cases) {
        INFO(faulty.first);
        CHECK(contains(errorFrom([&] { inputFrom(faulty.first); }), faulty.second));
    }
}

TEST_CASE("drafts: version 1 opens, and is what is written") {
    const Study study{.position = parsePosition("3x2x1\n1FH\n11H"), .note = "A note"};
    const HandBoard board{Minefield({3, 2}, std::vector<Cell>{{1, 0}}), Cell{2, 1}};
    CHECK(decodeStudy(fixture("v1.study")) == study);
    CHECK(encodeDraft(study) == fixture("v1.study"));
    CHECK(decodeHandBoard(fixture("v1.layout")) == board);
    CHECK(encodeDraft(board) == fixture("v1.layout"));
}

}  // namespace

TEST_CASE("input: a .mine is found within a message") {
    CHECK(inputFrom("What now, in 2x2x1?\n```\n2x2x1\nHH\n11\n```\nThanks").study.value().position ==
          parsePosition("2x2x1\nHH\n11"));
}

}  // namespace mines
