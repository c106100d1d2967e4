#include "game/minesweeper/puzzle/formats/levels.hpp"
#include "engine/core/strings.hpp"
#include "tests/support/home.hpp"

namespace mines::puzzles {
namespace {

using engine::concat;

Puzzle onlyLevelIn(std::string_view text) {
    std::vector<Puzzle> levels = readPuzzles(text);
    REQUIRE(levels.size() == 1);
    return std::move(levels[0]);
}

std::string levelWith(std::string text, std::string_view from, std::string_view to) {
    REQUIRE(contains(text, from));
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::string manyTimes(std::string_view text, int times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

/// Such as "4:{2}=0-1,": shown by cell 4, two mines in a run, among cells 0 and 1, of which the first joins the second.
std::string cluesAsText(const Puzzle& puzzle) {
    std::string text;
    for (const auto& [kind, clue, number, shownBy, label] : puzzle.clues) {
        CHECK(clue.values == std::vector{number});
        text += shownBy ? std::to_string(*shownBy) : std::string(1, "?LCT"[static_cast<int>(kind)]);
        text += concat(':', clue.run == Run::Any ? "" : (clue.run == Run::Apart ? "-" : "{"), number, '=');
        for (std::size_t i = 0; i < clue.cells.size(); ++i)
            text += concat(clue.cells[i], clue.run != Run::Any && clue.joinsNext[i] ? '-' : ',');
        text += ' ';
    }
    return text;
}

void checkRefusals(const std::vector<std::pair<std::string, std::string>>& cases) {
    for (const auto& refusal : cases) {
        const std::string error = errorFrom([&] { readPuzzles(refusal.first); });
        INFO(error, " should say ", refusal.second);
        CHECK(contains(error, refusal.second));
    }
}

TEST_CASE("levels: Hexcells' numbers, runs, lines and numbered mines") {
    const Puzzle puzzle = onlyLevelIn(fixture("small.hexcells"));
    CHECK(puzzle.title == "Seven and one");
    CHECK(puzzle.author == "Zoë");
    CHECK(puzzle.text == "Start in the middle.");
    CHECK(puzzle.rules == RuleSet{Rule::Lines});
    CHECK(cluesAsText(puzzle) ==
          "L:-2=0-3-6-7, "
          "L:1=1,3,5, 2:1=5,3,0, 3:{2=0-2-5-6-4-1- 5:0=2,6,3, 6:0=3,5,4, 7:0=6, T:3=0,1,2,3,4,5,6,7, ");
    CHECK(puzzle.cells[3].showsAtStart);
    CHECK(puzzle.cells[0].shape[0] == engine::Point{1240, 0});
    CHECK(puzzle.clues[0].label == LineLabel{{1550, 0}, {1550, 537}});
}

TEST_CASE("levels: in Hexcells a missing cell breaks a ring, and a gap doesn't break a line") {
    const std::string head = "Hexcells level v1\n\n\n\n\n";
    CHECK(cluesAsText(onlyLevelIn(head + "x...x.\n..On..\n")) == "2:-2=1,0, T:2=0,1,2, ");
    CHECK(cluesAsText(onlyLevelIn(head + "....../c\n....x...\n........\nX.......")) == "L:{2=0-1, T:2=0,1, ");
}

TEST_CASE("levels: Tametsi's polygons, colours and lines") {
    const Puzzle puzzle = onlyLevelIn(fixture("small.puz"));
    CHECK(puzzle.title == "Three & one");
    CHECK(puzzle.author == "Zoë");
    CHECK(puzzle.text == "Count the colours.");
    CHECK(puzzle.rules == RuleSet{Rule::Lines, Rule::Colours});
    CHECK(cluesAsText(puzzle) == "0:1=1,2, 3:1=1, L:0=3,2, C:1=1, C:0=0,2,3, T:1=0,1,2,3, ");
    CHECK(puzzle.cells[0].showsAtStart);
    CHECK(puzzle.cells[0].shape == Polygon{{0, 0}, {1070, 0}, {1070, 1070}, {0, 1070}});
    CHECK(puzzle.cells[1].colour == Colour::Orange);
    CHECK(puzzle.cells[1].shade == Shade::Dark);
    CHECK(twiceAreaOf(puzzle.cells[3].shape) > 0);
    CHECK(puzzle.clues[2].label == LineLabel{{-534, 1604}, {535, 1604}});
}

TEST_CASE("levels: they read alike however they were saved or posted") {
    for (const char* name : {"small.hexcells", "small.puz"}) {
        const std::string clean = fixture(name);
        const std::string source = onlyLevelIn(clean).source;
        for (const std::string& text :
             {source, "\ufeff" + levelWith(clean, "\n", "\r\n"), levelWith(clean, "\n", "\r"),
              levelWith(clean, "\n", "\r\r\n"), clean.substr(0, clean.size() - 1),
              "Try this:\n\n    " + levelWith(clean, "\n", " \n\t\u00a0  ") + "Have fun...\n",
              "[code]" + clean.substr(0, clean.size() - 1) + "[/code]", "```\n" + clean + "```\n"}) {
            INFO(text);
            CHECK(onlyLevelIn(text).source == source);
        }
        const auto several = readPuzzles(concat(clean, clean, "\nAnd another:\n", clean));
        REQUIRE(several.size() == 3);
        for (const Puzzle& level : several) CHECK(level.source == source);
    }
    const std::string hexcells = fixture("small.hexcells");
    CHECK(onlyLevelIn("> " + levelWith(hexcells, "\n", "\n> ")).source == hexcells);
    const std::string rows = "O+" + std::string(64, '.') + '\n' + manyTimes(std::string(66, '.') + '\n', 32);
    CHECK(onlyLevelIn("Hexcells level v1\nTitle\nAuthor\n" + rows).source ==
          "Hexcells level v1\nTitle\nAuthor\n\n\n" + rows);
    CHECK(onlyLevelIn("<?xml version=\"1.0\" encoding=\"UTF-16\"?>\n" + fixture("small.puz")).author == "Zoë");
    CHECK(readPuzzles("<PUZZLES> are what Hexcells level v1 files hold").empty());
}

TEST_CASE("levels: their words are harmless") {
    for (const char* name : {"small.hexcells", "small.puz"}) {
        const auto author = [&](std::string_view bytes) {
            return onlyLevelIn(levelWith(fixture(name), "Zoë", bytes)).author;
        };
        CHECK(author("a\x1b[2J\xc2\x9b z") == "a [2J z");
        CHECK(author("\xff \xc0\x80 \xed\xa0\x80 \xe2\x82") == "\ufffd \ufffd \ufffd \ufffd");
        CHECK(author(manyTimes("€", 5000)) == manyTimes("€", 666));
    }
    CHECK(onlyLevelIn(levelWith(fixture("small.puz"), "Zoë", "a&#13;&#x9b;&#x202e;b")).author == "a b");
}

TEST_CASE("levels: a faulty one of Hexcells is refused with its cause") {
    const std::string level = fixture("small.hexcells");
    const std::string head = "Hexcells level v1\n\n\n\n\n";
    const std::string twoRows = manyTimes("o...", 40) + '\n' + manyTimes("..o.", 40) + '\n';
    checkRefusals({{levelWith(level, "v1", "v2"), "only version 1"},
                   {levelWith(level, "Oc", "Q+"), "line 9: column 3 has 'Q'"},
                   {levelWith(level, "....Oc......", "what is this"), "line 9: column 1 has 'w'"},
                   {levelWith(level, "Oc", "On"), "apart, but they aren't"},
                   {levelWith(level, "Oc......", "Oc"), "3 columns, but the first has 6"},
                   {level.substr(0, level.size() - 2), "half a cell"},
                   {level.substr(0, 30), "no rows"},
                   {head + "....\n", "no cells"},
                   {head + "o+\no+\n", "overlaps"},
                   {head + manyTimes(twoRows, 16), "more than 1200 cells"},
                   {head + manyTimes("..\n", 101), "more than 100 rows"},
                   {head + manyTimes("..", 101), "more than 100 columns"},
                   {manyTimes(level, 501), "more than 500 levels"}});
}

TEST_CASE("levels: a faulty one of Tametsi is refused with its cause") {
    const std::string level = fixture("small.puz");
    const auto with = [&](std::string_view from, std::string_view to) { return levelWith(level, from, to); };
    const std::string_view triangle = "-5,-5,-5,5,5.0,-5";
    checkRefusals({{level.substr(0, 300), "cut off"},
                   {"\n\n" + with("&amp;", "&"), "line 6: it is faulty XML"},
                   {"<!DOCTYPE PUZZLE [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]>" + with("&amp;", "&b;"), "own entities"},
                   {with("&amp;", manyTimes("<A>", 10'000)), "nested"},
                   {"<PUZZLE></PUZZLE>", "no cells"},
                   {with("<GRAPH>", "<GRAPH>" + manyTimes("<NODE/>", 1200)), "more than 1200 cells"},
                   {with("<COLUMN_HINT_LIST>", "<COLUMN_HINT_LIST>" + manyTimes("<COLUMN_HINT/>", 400)), "400 line"},
                   {with("<ID>d", "<ID>a"), "two cells have the ID 'a'"},
                   {with("a,c,d", "a,e"), "line 11: no cell has the ID 'e'"},
                   {with("<POS>0,0</POS>", ""), "the NODE has no POS"},
                   {with("<POS>10,0", "<POS>10"), "two numbers"},
                   {with("<POS>10,0", "<POS>nan,0"), "no number"},
                   {with("<POS>10,0", "<POS>1e300,0"), "no number"},
                   {with("<POS>10,0", "<POS>1e8,0"), "100 cells wide"},
                   {with("-10,10", "-930,10"), "100 cells wide"},
                   {with("<POS>10,0", "<POS>0,0"), "exactly on another"},
                   {with(triangle, "0,0,1,1"), "three or more"},
                   {with(triangle, "0,0,1,1,2,2"), "hundredth"},
                   {with(triangle, "0,0,9,9,9,0,0,3"), "crosses itself"},
                   {with(triangle, manyTimes("1,2,", 65)), "64 corners"},
                   {with("5", "0"), "no area"},
                   {with("True", "yes"), "true or false"},
                   {with("ORANGE", "TEAL"), "no colour 'TEAL'"},
                   {with("</HINT>", "</HINT><HINT><IDS>b</IDS><COLOR>RED</COLOR></HINT>"), "two colours"}});
}

TEST_CASE("levels: the outside samples have their figures") {
    const char* samples = std::getenv("MINESWEEPER_SAMPLES");
    if (samples == nullptr) {
        MESSAGE("skipped: MINESWEEPER_SAMPLES isn't set");
        return;
    }
    const common::Path folder = common::Path(samples) / "puzzles/samples";
    const std::string table = contentsOf(folder / "expected.tsv");
    const auto rows = engine::linesOf(table);
    for (const std::string_view row : std::span(rows).subspan(1)) {
        const std::string_view name = engine::split(row, '\t')[0];
        const Puzzle puzzle = onlyLevelIn(contentsOf(folder / name));
        CHECK(concat(name, '\t', puzzle.cells.size(), '\t', puzzle.clues.back().number, '\t',
                     std::ranges::count_if(puzzle.cells, &PuzzleCell::showsAtStart)) == std::string(row));
        CHECK(cluesAsText(onlyLevelIn(puzzle.source)) == cluesAsText(puzzle));
    }
}

}  // namespace
}  // namespace mines::puzzles
