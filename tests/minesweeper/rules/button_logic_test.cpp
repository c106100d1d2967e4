#include "game/minesweeper/rules/button_logic.hpp"

#include "tests/support/boards.hpp"

namespace mines {
namespace {

/// Plays words such as "lc" (left press) and "rr" (right release). "@open", "@covered" and "@off" move the pointer.
/// Gives the moves, then the left, right and chord counts, then what is still pressed.
std::string outcomeOf(const std::string& script) {
    const std::map<std::string, ButtonInput> inputs{
        {"lc", ButtonInput::LeftPress},    {"lr", ButtonInput::LeftRelease},   {"rc", ButtonInput::RightPress},
        {"rr", ButtonInput::RightRelease}, {"mc", ButtonInput::MiddlePress},   {"mr", ButtonInput::MiddleRelease},
        {"cc", ButtonInput::SecondPress},  {"sc", ButtonInput::ShiftLeftPress}};
    const std::map<std::string, std::optional<Cell>> places{
        {"@open", Cell{1, 1}}, {"@covered", Cell{0, 1}}, {"@off", {}}};
    Board board = boardOf({"*.", ".."});
    board.play({Action::Open, {1, 1}});

    ButtonLogic logic;
    Clicks clicks;
    std::optional<Cell> cell;
    std::ostringstream out;
    std::istringstream words(script);
    for (std::string word; words >> word;) {
        if (places.contains(word)) {
            cell = places.at(word);
            continue;
        }
        const Gesture gesture = logic.feed(inputs.at(word), cell, board);
        clicks += gesture.clicks;
        if (!gesture.move) continue;
        CHECK(gesture.move->cell == cell);
        out << std::array{"open ", "mark ", "chord "}[static_cast<int>(gesture.move->action)];
    }
    out << clicks.left << clicks.right << clicks.chord
        << std::array{"", " one", " nine"}[static_cast<int>(logic.pressing())];
    return out.str();
}

}  // namespace

TEST_CASE("buttons: open on release and mark on press") {
    CHECK(outcomeOf("@covered lc") == "000 one");
    CHECK(outcomeOf("@off lc @covered lr") == "open 100");
    CHECK(outcomeOf("@covered lc @off lr") == "100");
    CHECK(outcomeOf("@covered rc") == "mark 010");
    CHECK(outcomeOf("@open rc rr") == "010");
}

TEST_CASE("buttons: left and right in any order give one chord and no flag") {
    for (const char* script : {"lc rc lr rr", "lc rc rr lr", "rc lc lr rr", "rc lc rr lr", "cc lr rr", "rc cc rr lr"}) {
        CAPTURE(script);
        CHECK(outcomeOf(std::string("@open ") + script) == "chord 001");
    }
    CHECK(outcomeOf("@open lc rc") == "000 nine");
    CHECK(outcomeOf("@open lc rc @off lr rr") == "000");
    CHECK(outcomeOf("@open lc rc rr @covered lr") == "chord 001");
}

TEST_CASE("buttons: holding one and clicking the other chords each time") {
    CHECK(outcomeOf("@open lc rc rr rc rr lr") == "chord chord 002");
    CHECK(outcomeOf("@open rc lc lr lc lr rr") == "chord chord 002");
}

TEST_CASE("buttons: the 1.5-click is one flag and one chord") {
    CHECK(outcomeOf("@covered rc @open lc lr rr") == "mark chord 011");
}

TEST_CASE("buttons: the middle button and Shift chord") {
    CHECK(outcomeOf("@open mc") == "000 nine");
    CHECK(outcomeOf("@open mc mr") == "chord 001");
    CHECK(outcomeOf("@open sc lr @covered lc lr") == "chord open 101");
}

TEST_CASE("buttons: a second press or a stray release is ignored") {
    CHECK(outcomeOf("@covered lr rr lc lc lr lr") == "open 100");
    CHECK(outcomeOf("@covered rc rc rr") == "mark 010");
}

}  // namespace mines
