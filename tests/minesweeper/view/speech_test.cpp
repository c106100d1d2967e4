#include "game/common/voice.hpp"
#include "tests/minesweeper/view/listening_player.hpp"
#include "tests/support/languages.hpp"

namespace mines {
namespace {

struct PlayerByEar : ListeningPlayer {
    PlayerByEar() : ListeningPlayer("") { press(SDLK_F9); }

    void openFromMenu(std::initializer_list<std::string_view> route) {
        press(SDLK_ESCAPE);
        for (const std::string_view label : route) choose(label);
    }
    void backToGame() {
        for (int tries = 0; tries < 10; ++tries) {
            if (press(SDLK_F5).find("\nMenu, key Esc.") != std::string::npos) return;
            press(SDLK_ESCAPE);
        }
        FAIL("Esc didn't lead back: ", heard());
    }
    /// The list that follows "Covered: " or "Flagged: ", in what was said around a cell.
    std::vector<std::string> listed(const std::string& name) const {
        const auto from = heard().find(name + ": ");
        if (from == std::string::npos) return {};
        const std::string list =
            heard().substr(from + name.size() + 1, heard().find('.', from) - from - name.size() - 1);
        std::vector<std::string> all;
        for (const std::string_view each : engine::split(list, ',')) all.emplace_back(engine::trimmed(each));
        return all;
    }
    /// The first covered cell around the one that was just read.
    Cell firstCovered() const {
        const std::string where = listed("Covered").at(0);
        if (where.starts_with("column")) return placeAfter("Covered: ").value();
        const auto has = [&](const char* word) { return static_cast<int>(where.find(word) != std::string::npos); };
        return placeAfter("").value() + Cell{has("right") - has("left"), has("below") - has("above")};
    }
    /// Goes round the unfinished numbers, and makes one move that a single number proves, if there is one.
    bool moveByCounting() {
        std::set<std::string> met;
        while (met.insert(press(SDLK_F3)).second && !hears("No number is unfinished")) {
            const auto number = static_cast<std::size_t>(std::stoi(heard()));
            const std::size_t flags = listed("Flagged").size();
            if (flags != number && flags + listed("Covered").size() != number) continue;
            walkTo(firstCovered());
            press(flags == number ? SDLK_SPACE : SDLK_f);
            return true;
        }
        return false;
    }
    void moveByHint() {
        press(SDLK_h);
        waitFor(": column ");
        if (hears("Ask for a hint again")) press(SDLK_h);
        const Cell ringed = placeAfter("Ringed: ").value();
        press(SDLK_F5);
        const bool isMine = hears("Why the ringed cell is a mine") || hears("to flag it");
        press(SDLK_F6);
        while (placeAfter("") != ringed) press(SDLK_F4);
        press(isMine ? SDLK_f : SDLK_SPACE);
    }
    void playUntil(std::string_view end) {
        for (int moves = 0; moves < 150 && !hears(end); ++moves) {
            if (!moveByCounting()) moveByHint();
        }
        REQUIRE_MESSAGE(hears(end), heard());
    }
    void winGame() {
        press(SDLK_SPACE);
        waitFor(" opened.");
        playUntil("Review, key V");
    }
};

}  // namespace

TEST_CASE("speech is silent until it is asked for, by its key or its setting") {
    ListeningPlayer silent("");
    CHECK(silent.press(SDLK_RIGHT) == "");
    CHECK(silent.press(SDLK_F9).starts_with("Speech is on. Press F10 to hear the keys.\nThe board is 9 by 9.\n"));
    CHECK(silent.press(SDLK_F10).find("F3: Next unfinished number.") != std::string::npos);
    CHECK(ListeningPlayer("speech = on\n").press(SDLK_F7).starts_with("10 mines left.\nThe clock shows "));
}

TEST_CASE_FIXTURE(PlayerByEar, "by ear: the cursor, a row, a flag, More, and a pause that hides the board") {
    CHECK(press(SDLK_RIGHT) ==
          "Covered, column 2 row 1.\n"
          "Around it: Covered: to the left, to the right, below left, below, below right.\n");
    CHECK(press(SDLK_UP) == "Covered, column 2 row 1.\n");
    CHECK(press(SDLK_F8) == "Row 1: 9 times Covered.\n");
    press(SDLK_SPACE);
    waitFor(" opened.");
    press(SDLK_F3);
    CHECK(hears(". Number "));
    walkTo(firstCovered());
    CHECK(press(SDLK_f).starts_with("9 mines left.\nFlagged, column "));
    CHECK(press(SDLK_m).starts_with("Choose with the up and down arrows"));
    CHECK(press(SDLK_DOWN).starts_with("Undo"));
    press(SDLK_ESCAPE);
    CHECK(press(SDLK_p).starts_with("Paused."));
    CHECK(press(SDLK_F8) == "There is no board to read just now.\n");
    press(SDLK_p);
    press(SDLK_o);
    waitFor("The risk of a mine is ");
}

TEST_CASE_FIXTURE(PlayerByEar, "by ear: a no-guess game is won, and reviewed, and help is then warned of") {
    winGame();
    waitFor("best time");
    press(SDLK_v);
    waitFor("The board is 9 by 9.");
    press(SDLK_HOME);
    if (press(SDLK_F8).starts_with("There is no board")) press(SDLK_SPACE);
    CHECK(press(SDLK_RIGHT).find(" opened.") != std::string::npos);
    CHECK(press(SDLK_DOWN, Modifier::Alt).find("column 1 row 2") != std::string::npos);
    CHECK(press(SDLK_TAB).starts_with("This game."));
    press(SDLK_ESCAPE);
    CHECK(press(SDLK_e).starts_with("Export."));
    backToGame();
    press(SDLK_d, Modifier::Control);
    choose("Beginner");
    press(SDLK_F4);
    press(SDLK_SPACE);
    waitFor(" opened.");
    press(SDLK_h);
    CHECK(hears("No, keep playing."));
    CHECK(hears("star"));
}

TEST_CASE_FIXTURE(PlayerByEar, "by ear: the tutorial") {
    openFromMenu({"Learn", "A guided first game"});
    CHECK(hears("Open a cell to begin"));
    press(SDLK_F4);
    press(SDLK_SPACE);
    playUntil("You won!");
    CHECK(hears("Yes, please, key Enter."));
}

TEST_CASE_FIXTURE(PlayerByEar, "by ear: a lesson's picture is read row by row") {
    openFromMenu({"Learn", "Next: "});
    waitFor("A picture of a board. Row 1: ");
}

TEST_CASE_FIXTURE(PlayerByEar, "by ear: a square puzzle") {
    openFromMenu({"Puzzles", "Squares", "Squares 1"});
    CHECK(hears("A number counts the mines"));
    press(SDLK_h);
    waitFor("Marked: column ");
    press(SDLK_h);
    CHECK(hears("Ringed: column "));
    press(SDLK_BACKSPACE);
    playUntil("Solved.");
}

TEST_CASE_FIXTURE(PlayerByEar, "by ear: a puzzle's lines, and a slip") {
    openFromMenu({"Puzzles", "Lines", "Lines 10"});
    for (int tries = 0; tries < 200 && !hears(" for a line, column "); ++tries) press(SDLK_F3);
    REQUIRE(hears("It counts: "));
    backToGame();
    openFromMenu({"Puzzles", "Squares", "Squares 1"});
    if (!press(SDLK_f).starts_with("That isn't proved")) {
        press(SDLK_z, Modifier::Control);
        press(SDLK_SPACE);
    }
    CHECK(hears("That isn't proved"));
    CHECK(hears("Ringed: column 1 row 1."));
}

TEST_CASE_FIXTURE(PlayerByEar, "by ear: a loss, and why") {
    press(SDLK_SPACE);
    waitFor(" opened.");
    for (int moves = 0; moves < 100 && !hears("A mine that went off"); ++moves) {
        press(SDLK_F3);
        walkTo(firstCovered());
        press(SDLK_SPACE);
    }
    CHECK(heard().starts_with("You hit a mine.\nPress R for a new game.\n"));
    CHECK_FALSE(hears("cell opened"));
    waitFor("Why?");
    press(SDLK_w);
    waitFor("Ringed: column ");
}

TEST_CASE_FIXTURE(PlayerByEar, "by ear: every page of the menu is reached, and says its name") {
    const auto reach = [this](std::initializer_list<std::string_view> route, std::string_view name) {
        openFromMenu(route);
        CHECK_MESSAGE(heard().starts_with(name), heard());
        backToGame();
    };
    reach({}, "Minesweeper.");
    reach({"Change"}, "Level.");
    reach({"Change", "Mix your own rules"}, "Mix your own rules.");
    reach({"Change", "Custom"}, "Custom board.");
    reach({"Calendar"}, "Daily boards.");
    reach({"Puzzles"}, "Puzzles.");
    reach({"Puzzles", "Honeycomb"}, "Honeycomb.");
    reach({"Puzzles", "Endless"}, "Endless.");
    reach({"Learn"}, "Learn.");
    reach({"Learn", "Drills"}, "Drills.");
    reach({"Analyse"}, "Analyse.");
    reach({"Your games"}, "Your games.");
    reach({"Your games", "All levels"}, "All levels.");
    reach({"Your games", "Replays"}, "Replays.");
    reach({"Your games", "Replays", "Filter"}, "Filter.");
    reach({"Your games", "Replays", "Manage"}, "Manage.");
    reach({"Your games", "Replays", "Import"}, "Files.");
    reach({"Open"}, "Open a board.");
    reach({"Open", "Browse for a file"}, "Files.");
    reach({"Settings"}, "Settings.");
    reach({"Settings", "Other", "Language"}, "Language.");
    reach({"Settings", "Comfort", "Keys"}, "Keys.");
    reach({"Settings", "Comfort", "Keys", "Open"}, "Open");
    reach({"How to play"}, "How to play.");
    CHECK(press(SDLK_c, Modifier::Control).starts_with("Share."));
    backToGame();

    openFromMenu({"Analyse", "An empty board"});
    press(SDLK_F5);
    press(SDLK_s);
    CHECK(heard().starts_with("Size."));
    press(SDLK_ESCAPE);
    press(SDLK_1);
    CHECK(hears("1, column 1 row 1."));
    backToGame();

    openFromMenu({"Your games", "Replays", "Import", "Import this whole folder"});
    CHECK(heard().starts_with("Import."));
}

TEST_CASE("by ear: a page keeps an arrow that was chosen for speech") {
    ListeningPlayer player("speech = on\nkey-read-row = down\n");
    while (player.press(SDLK_F5).find("Esc closes this notice.") != std::string::npos) player.press(SDLK_ESCAPE);
    CHECK(player.press(SDLK_DOWN).starts_with("Row 1: "));
    player.press(SDLK_ESCAPE);
    player.press(SDLK_DOWN);  // the first only shows the cursor
    CHECK(player.press(SDLK_DOWN).starts_with("Learn"));
}

TEST_CASE_FIXTURE(PlayerByEar, "by ear: \"How many mines?\", and then only the odds of that total") {
    CHECK(paste("[[0,1,10,10],[0,1,10,10],[1,2,10,10],[10,10,10,10]]").starts_with("How many mines?"));
    press(SDLK_4);
    choose("Done");
    waitFor("40%");
    CHECK_FALSE(hears("has 20%"));
    CHECK(press(SDLK_F7) == "4 mines.\n");
}

TEST_CASE("by ear: a notice is read once, and again only on request") {
    ListeningPlayer player("speech = on\nkey-hint = f\n");
    CHECK(player.hears("F is now the key"));
    CHECK(player.press(SDLK_l).starts_with("Level."));
    player.press(SDLK_TAB);
    CHECK_FALSE(player.hears("F is now the key"));
    CHECK(player.press(SDLK_F5).starts_with("F is now the key"));
}

TEST_CASE_FIXTURE(PlayerByEar, "by ear: the tool is named when it changes") {
    CHECK_FALSE(hears("is chosen"));
    CHECK(press(SDLK_t).starts_with("Flag is chosen"));
    CHECK(press(SDLK_t).starts_with("Dig is chosen"));
    openFromMenu({"Puzzles", "Squares", "Squares 1"});
    CHECK(press(SDLK_t).starts_with("Flag is chosen"));
    press(SDLK_F5);
    CHECK(hears("Flag is chosen"));
    CHECK_FALSE(hears("Dig."));
}

TEST_CASE_FIXTURE(PlayerByEar, "by ear: a puzzle's rules are read once, and its switches whenever they change") {
    openFromMenu({"Puzzles", "Squares", "Squares 1"});
    press(SDLK_h);
    waitFor("Marked: column ");
    CHECK(press(SDLK_n).starts_with("Count down is on"));
    CHECK(press(SDLK_n).starts_with("Count down is off."));
    press(SDLK_h);
    press(SDLK_h);
    CHECK_FALSE(hears("A number counts the mines"));
    CHECK(press(SDLK_p).starts_with("The pen."));
    CHECK(press(SDLK_p).starts_with("The pen is off."));
}

TEST_CASE_FIXTURE(PlayerByEar, "by ear: a mistake in the tutorial leads with what was wrong") {
    openFromMenu({"Learn", "A guided first game"});
    press(SDLK_F4);
    press(SDLK_SPACE);
    for (int moves = 0; moves < 100 && !hears("Try again"); ++moves) {
        press(SDLK_F3);
        walkTo(firstCovered());
        press(SDLK_SPACE);
    }
    CHECK_MESSAGE(heard().starts_with("That "), heard());
    CHECK(hears("Try again, key Enter."));
    press(SDLK_RETURN);
    CHECK_FALSE(hears("covered again"));
}

TEST_CASE_FIXTURE(PlayerByEar, "by ear: lessons, sizes, daily boards and folders say what they are") {
    makeFolder("boards");
    press(SDLK_ESCAPE);
    CHECK(tabTo("Expert").starts_with("Expert, daily board, Not played.\n"));
    choose("Learn");
    CHECK(tabTo("Counting").starts_with("Counting, not done.\n"));
    backToGame();
    openFromMenu({"Open", "Browse for a file"});
    CHECK(tabTo("boards") == "boards, folder.\n");
    backToGame();
    openFromMenu({"Analyse", "An empty board"});
    press(SDLK_s);
    CHECK(tabTo("Mines") == "Mines, 10, 0 to 81.\n");
}

TEST_CASE_FIXTURE(PlayerByEar, "by ear: a long list says which of its pages is in view") {
    openFromMenu({"Settings", "Comfort", "Keys"});
    CHECK(hears("Page 1 of 5."));
    CHECK(hears("Page Down gives more."));
    press(SDLK_PAGEDOWN);
    CHECK(hears("Page 2 of "));
}

TEST_CASE("by ear: a dash is never read alone") {
    ListeningPlayer player("speech = on\ncounters = on\n");
    player.press(SDLK_F5);
    CHECK(player.hears("Clicks a second, none."));
    player.press(SDLK_o, Modifier::Control);
    CHECK_FALSE(player.hears("-"));
    CHECK_FALSE(player.hears("minus"));
}

TEST_CASE_FIXTURE(PlayerByEar, "by ear: the first page says how pages are worked") {
    CHECK(press(SDLK_ESCAPE).starts_with("Minesweeper.\nTab goes to the next item"));
    choose("Settings");
    CHECK_FALSE(hears("Tab goes"));
}

TEST_CASE("by ear: a newcomer hears of the tutorial early") {
    const ListeningPlayer player("speech = on\nwelcome = on\n", std::nullopt);
    CHECK_MESSAGE(player.hears("The board is 30 by 16.\nNew to Minesweeper? key N.\n"), player.heard());
}

TEST_CASE_FIXTURE(PlayerByEar, "by ear: unfinished puzzles, and choosing a folder") {
    openFromMenu({"Puzzles", "Squares", "Squares 1"});
    REQUIRE(moveByCounting());
    backToGame();
    openFromMenu({"Puzzles", "Unfinished puzzles"});
    CHECK(heard().starts_with("Unfinished puzzles.\nSquares 1"));
    backToGame();

    makeFolder("boards");
    openFromMenu({"Analyse", "An empty board"});
    press(SDLK_s, Modifier::Control);
    CHECK(hears("Go to the folder that it should be saved in."));
    choose("boards");
    choose("Save in this folder");
    CHECK(heard().starts_with("Saved as "));
    CHECK(hears("/boards/position.mine"));
}

TEST_CASE_FIXTURE(PlayerByEar, "by ear: a proof of several steps is walked a step at a time") {
    openFromMenu({"Puzzles", "Squares", "Squares 10"});
    for (int moves = 0; moves < 100; ++moves) {
        press(SDLK_h);
        waitFor("Look here");
        press(SDLK_h);
        if (hears(" in this step: ")) break;
        press(SDLK_h);
    }
    REQUIRE(hears("Step 1 of "));
    CHECK_FALSE(hears("Step 2 of "));
    CHECK(press(SDLK_RIGHT).starts_with("Step 2 of "));
    CHECK(press(SDLK_LEFT).starts_with("Step 1 of "));
}

TEST_CASE("speech is in the player's language") {
    ListeningPlayer player("speech = on\n");
    const InLanguage german("de");
    CHECK(player.press(SDLK_F1).starts_with(common::tr("How to play")));
}

TEST_CASE("a voice without its library says so, once") {
    std::atomic<bool> isWoken = false;
    common::Voice voice("libno-such-speech.so", [&] { isWoken = true; });
    voice.say({"Hello", "en"});
    while (!isWoken) std::this_thread::yield();
    CHECK(voice.takeTrouble() == common::Voice::Trouble::NoLibrary);
    CHECK(!voice.takeTrouble());
}

}  // namespace mines
