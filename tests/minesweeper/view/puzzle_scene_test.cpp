#include "game/minesweeper/puzzle/formats/levels.hpp"
#include "game/minesweeper/puzzle/generator.hpp"
#include "game/minesweeper/view/screens/puzzle/puzzle_painter.hpp"
#include "game/minesweeper/view/screens/puzzle/puzzle_screen.hpp"
#include "tests/minesweeper/view/scene_fixture.hpp"
#include "tests/support/pages.hpp"

namespace mines {
namespace {

struct PuzzleFixture : SceneFixture {
    PuzzleScreen& screen() { return dynamic_cast<PuzzleScreen&>(*shell().front()); }
    const PuzzleAttempt& attempt() { return screen().attempt(); }
    int cellCount() { return static_cast<int>(attempt().settled().size()); }

    engine::Point on(int cell) {
        const PuzzleBoard& shown = screen().board();
        return shown.map().pixelOf(shown.map().placeOf({PuzzleTarget::Kind::OnCell, cell}), shown.viewport());
    }

    void ponder() {
        app->puzzleMaker().finishThinking();
        wait({});
        if (auto* front = dynamic_cast<PuzzleScreen*>(shell().front())) front->finishThinking();
        wait(1s);
    }

    void enter(std::initializer_list<const char*> labels) {
        key(SDLK_ESCAPE);
        choose("Puzzles");
        for (const char* label : labels) choose(label);
        ponder();
    }

    void pasteText(const std::string& text) {
        clipboard = text;
        key(SDLK_v, Modifier::Control);
        ponder();
    }

    void push(Command command) { clickAt(screen().layout().buttons.areaOf(command).centre()); }
    puzzles::PuzzleHint nextStep() { return hintFor(attempt().puzzle(), attempt().settled(), 0).value(); }

    void playNextStep() {
        const puzzles::PuzzleHint step = nextStep();
        clickAt(on(step.cell), step.truth == Known::Mine ? MouseButton::Right : MouseButton::Left);
        REQUIRE(attempt().settled()[step.cell] == step.truth);
    }

    void solve() {
        while (!attempt().isSolved()) playNextStep();
        wait(1s);
    }

    /// One that is safe, as it happens.
    int unprovedCell() {
        for (int cell = 0; cell < cellCount(); ++cell) {
            if (attempt().settled()[cell] != Known::Nothing || attempt().puzzle().cells[cell].isMine) continue;
            if (rulingOn(attempt().puzzle(), attempt().settled(), cell, Known::Safe).kind ==
                puzzles::Ruling::Kind::Unproved)
                return cell;
        }
        FAIL("every safe cell is proved");
        return 0;
    }

    void checkFitsEverywhere() {
        for (const engine::Size size : kScreenSizes) {
            send(engine::ResizeEvent{size});
            checkFits(shell());
        }
        send(engine::ResizeEvent{{800, 480}});
    }

    static std::string codeFor(puzzles::GridKind grid, puzzles::RuleSet rules = {}) {
        return codeOf(puzzles::Recipe{.grid = grid, .rules = std::move(rules), .size = 6, .seed = 1});
    }
};

TEST_CASE_FIXTURE(PuzzleFixture, "puzzles: one is solved by mouse for a star, leads to the next, and is kept") {
    enter({"Go on: Squares 1"});
    checkFitsEverywhere();
    solve();
    CHECK(screen().words().headline == "You earned a star");
    checkFitsEverywhere();
    push(Command::Next);
    CHECK(attempt().opened().place == puzzles::Place{puzzles::Chapter::Squares, 1});
    launch({});
    key(SDLK_ESCAPE);
    flush();
    CHECK(rowOf("Puzzles").item.detail == "1 of 120 solved");
    choose("Puzzles");
    choose("Go on: Squares 2");
    CHECK(attempt().deservesStar());
}

TEST_CASE_FIXTURE(PuzzleFixture, "puzzles: a lucky move is a slip, opens nothing, and outlasts an undo and a quit") {
    enter({"Honeycomb", "Honeycomb 6"});
    playNextStep();
    const puzzles::Settled before = attempt().settled();
    clickAt(on(unprovedCell()));
    CHECK(attempt().settled() == before);
    CHECK(screen().words().headline == "That isn't proved");
    checkFitsEverywhere();
    launch({});
    enter({"Unfinished puzzles", "Honeycomb 6"});
    CHECK(attempt().settled() == before);
    key(SDLK_r);
    CHECK(attempt().deservesStar());
    undo();
    CHECK(attempt().settled() == before);
    solve();
    CHECK(attempt().slips() == 1);
    CHECK(screen().words().headline == "Solved");
}

TEST_CASE_FIXTURE(PuzzleFixture, "puzzles: the pen only makes notes") {
    pasteText(codeFor(puzzles::GridKind::Squares));
    const int cell = unprovedCell();
    push(Command::Pen);
    checkFitsEverywhere();
    clickAt(on(cell), MouseButton::Right);
    CHECK(attempt().pen()[cell] == Known::Mine);
    clickAt(on(cell));
    CHECK(attempt().pen()[cell] == Known::Safe);
    undo();
    CHECK(attempt().pen()[cell] == Known::Mine);
    CHECK(attempt().settled()[cell] == Known::Nothing);
    CHECK(attempt().deservesStar());
}

TEST_CASE_FIXTURE(PuzzleFixture, "puzzles: hints mark the clues, then prove, and their words fit, in every chapter") {
    send(engine::ResizeEvent{{800, 480}});
    std::set<std::string> sentences;
    for (const auto& chapter : puzzles::kChapterNames) {
        launch({}, Document{std::vector{puzzles::puzzleAt({chapter.value, 6})}});
        send(engine::ResizeEvent{{800, 480}});
        checkFits(shell());
        while (!attempt().isSolved()) {
            key(SDLK_h);
            ponder();
            REQUIRE(screen().words().headline == "Look here");
            key(SDLK_h);
            REQUIRE_FALSE(screen().proof().layout().isStrip);
            REQUIRE(screen().proof().layout().box.intersection(screen().board().viewport().window()).empty());
            for (std::size_t step = 0; step < screen().proof().words().steps.size(); ++step) {
                if (sentences.insert(screen().proof().words().steps[screen().proof().step()].text).second)
                    checkFits(shell());
                if (screen().proof().hasSteps()) key(SDLK_RIGHT);
            }
            key(SDLK_h);
        }
        CHECK(attempt().slips() == 0);
        CHECK_FALSE(attempt().deservesStar());
    }
    CHECK(sentences.size() > 20);
}

TEST_CASE_FIXTURE(PuzzleFixture, "puzzles: on every grid, the pointer finds each cell, and the arrows reach each") {
    for (const auto& grid : puzzles::kGridNames) {
        INFO(grid.name);
        pasteText(codeFor(grid.value));
        for (const engine::Size size : {engine::Size{720, 1280}, {800, 480}}) {
            send(engine::ResizeEvent{size});
            const PuzzleBoard& shown = screen().board();
            std::vector<PuzzleTarget> reached{{}};
            for (std::size_t next = 0; next < reached.size(); ++next) {
                for (const Command way : {Command::Left, Command::Right, Command::Up, Command::Down}) {
                    const PuzzleTarget target = shown.map().nextTo(reached[next], *directionOf(way), shown.viewport());
                    if (std::ranges::count(reached, target) == 0) reached.push_back(target);
                }
            }
            CHECK(std::ssize(reached) == cellCount());
            for (const PuzzleTarget target : reached)
                CHECK(shown.map().targetAt(on(target.index), shown.viewport()) == target);
        }
    }
}

TEST_CASE_FIXTURE(PuzzleFixture, "puzzles: a wrapped board is dragged round, and a finger taps and holds") {
    pasteText(codeFor(puzzles::GridKind::WrappedHexagons));
    const engine::Point before = on(0);
    finger(Edge::Press, on(7));
    send(engine::MotionEvent{on(7) + engine::Point{200, 150}});
    finger(Edge::Release, on(7));
    CHECK(on(0) != before);
    while (!attempt().isSolved()) {
        const puzzles::PuzzleHint step = nextStep();
        finger(Edge::Press, on(step.cell));
        wait(step.truth == Known::Mine ? 600ms : 100ms);
        finger(Edge::Release, on(step.cell));
        REQUIRE(attempt().settled()[step.cell] == step.truth);
    }
    CHECK(attempt().deservesStar());
}

TEST_CASE_FIXTURE(PuzzleFixture, "puzzles: a gamepad moves the cursor and plays") {
    using enum engine::PadButton;
    pasteText(codeFor(puzzles::GridKind::Squares));
    const puzzles::PuzzleHint step = nextStep();
    pad(Left);
    for (int move = 0; move < 6; ++move) pad(Left);
    for (int move = 0; move < 6; ++move) pad(Up);
    for (int move = 0; move < step.cell % 6; ++move) pad(Right);
    for (int move = 0; move < step.cell / 6; ++move) pad(Down);
    pad(step.truth == Known::Mine ? X : A);
    CHECK(attempt().settled()[step.cell] == step.truth);
}

TEST_CASE_FIXTURE(PuzzleFixture, "puzzles: an endless one is shared by its code, and the next is ready beforehand") {
    enter({"Endless"});
    checkFitsEverywhere();
    choose("Play");
    const std::string source = attempt().puzzle().source;
    key(SDLK_c, Modifier::Control);
    PuzzleFixture other;
    other.pasteText(clipboard);
    CHECK(other.attempt().puzzle().source == source);

    ponder();
    solve();
    key(SDLK_RETURN);
    CHECK_FALSE(attempt().isSolved());
    CHECK(attempt().puzzle().source != source);
}

TEST_CASE_FIXTURE(PuzzleFixture,
                  "puzzles: one that is awaited opens over any page, but not once the player has turned away") {
    const puzzles::Recipe slow{.size = 9, .grade = Grade::Evil, .seed = 1};
    enter({"Endless"});
    clipboard = codeOf(slow);
    shell().handle(engine::KeyEvent{SDLK_v, Modifier::Control}, now);
    REQUIRE(notice() == "Making the puzzle…");
    SUBCASE("the player waits") {
        ponder();
        CHECK(attempt().puzzle().recipe == slow);
    }
    SUBCASE("the player goes back") {
        key(SDLK_ESCAPE);
        ponder();
        CHECK_FALSE(isCovered());
    }
    CHECK(notice().empty());
}

TEST_CASE_FIXTURE(PuzzleFixture, "puzzles: a code can be typed, with letters for the digits that they look like") {
    const puzzles::Recipe recipe{.size = 5, .seed = 1};
    key(SDLK_o, Modifier::Control);
    for (const char symbol : engine::lowerCase(codeOf(recipe))) key(symbol == '0' ? 'o' : symbol);
    checkFitsEverywhere();
    key(SDLK_RETURN);
    ponder();
    CHECK(attempt().puzzle().recipe == recipe);
}

TEST_CASE("puzzles: the light and the dark form of a colour differ in their dots, if each has a clue") {
    const auto dotsWith = [](const std::string& clues) {
        return colourDotsOf(puzzles::readOwnPuzzle("minesweeper-puzzle 1;shape 0 0 1000 0 1000 1000 0 1000;safe 0 0 0 "
                                                   "red;mine 0 1000 0 dark red;safe 0 2000 0;total 1;" +
                                                   clues + ";end")
                                .value());
    };
    CHECK(dotsWith("colour 0 0 is 0;colour 1 1 is 1") == std::vector{1, 2, 0});
    CHECK(dotsWith("colour 1 0 1 is 1") == std::vector{1, 1, 0});
}

TEST_CASE_FIXTURE(PuzzleFixture, "puzzles: a file's many levels are paged as any list is") {
    std::string file;
    for (int level = 1; level <= 25; ++level)
        file += engine::concat("Hexcells level v1\nLevel ", level, "\nAda\n\n\nx.....o.\n........\n");
    pasteText(file);
    key(SDLK_PAGEDOWN);
    checkFitsEverywhere();
    choose("Level 20");
    CHECK(attempt().puzzle().title == "Level 20");
}

TEST_CASE_FIXTURE(PuzzleFixture, "puzzles: rules that don't go together are said so") {
    enter({"Endless"});
    clickAt(rowOf("Grid").more.centre());
    clickAt(rowOf("Reach").less.centre());
    checkFitsEverywhere();
    CHECK_FALSE(std::get<common::ActionControl>(rowOf("Play").item.control).run);
}

TEST_CASE_FIXTURE(PuzzleFixture, "puzzles: a level that needs a guess says so, and its guess costs no star") {
    pasteText("Hexcells level v1\nCoin\nAda\n\n\nx.....o.\n........\n");
    CHECK(screen().words().headline == "This level needs a guess");
    checkFitsEverywhere();
    key(SDLK_h);
    ponder();
    CHECK(attempt().isSolved());
    CHECK(attempt().deservesStar());
}

TEST_CASE_FIXTURE(PuzzleFixture, "puzzles: a text with a faulty code is refused, and one with another's code plays") {
    const std::string cells = ";shape 0 0 1000 0 1000 1000 0 1000;safe 0 0 0;mine 0 1000 0;total 1;end";
    pasteText("minesweeper-puzzle 1;code PZ000000-0000001" + cells);
    CHECK(contains(notice(), "typing slip"));
    CHECK_FALSE(isCovered());
    pasteText("minesweeper-puzzle 1;code " + codeOf(puzzles::Recipe{.style = puzzles::Style::OpenField}) + cells);
    CHECK(attempt().encoded() == "1 0 0 ..");
}

TEST_CASE("puzzles: a number opens its cells by a click only when that is plain, and a state of version 1 reads") {
    const auto levels = puzzles::readPuzzles("Hexcells level v1\nT\nA\n\n\nx.......\n..O+....\no.......\n......x.\n");
    const OpenedPuzzle opened{std::make_shared<const puzzles::Puzzle>(levels.at(0))};
    const int number = static_cast<int>(std::ranges::find(levels[0].clues, 1, &puzzles::PuzzleClue::shownBy) -
                                        levels[0].clues.begin());
    PuzzleAttempt fresh(opened);
    fresh.chord(number);
    CHECK(fresh.encoded() == "1 0 0 .S..");
    PuzzleAttempt resumed(opened, "1 2 3 MS.m");
    CHECK(resumed.pen()[3] == Known::Mine);
    resumed.chord(number);
    CHECK(resumed.encoded() == "1 2 3 MSSM");
    CHECK(PuzzleAttempt(opened, "1 2 3 SS.m").encoded() == fresh.encoded());
}

}  // namespace

TEST_CASE("puzzles: each of a chapter's leaves the player something to do, and an open field begins with an opening") {
    for (const puzzles::Place place : allPlaces()) CHECK_FALSE(PuzzleAttempt(openedAt(place)).isSolved());
    const auto field =
        std::make_shared<const puzzles::Puzzle>(puzzles::generate({.style = puzzles::Style::OpenField}).value());
    CHECK(std::ranges::count(PuzzleAttempt({field}).settled(), Known::Safe) > 3);
}

TEST_CASE_FIXTURE(PuzzleFixture, "puzzles: the chord key leaves a covered cell alone, and is never a slip") {
    pasteText(codeFor(puzzles::GridKind::Squares));
    const puzzles::Settled before = attempt().settled();
    send(engine::MotionEvent{on(unprovedCell())});
    key(SDLK_c);
    CHECK(attempt().slips() == 0);
    CHECK(attempt().settled() == before);
}

TEST_CASE_FIXTURE(PuzzleFixture, "puzzles: a hint that needs a law says so from the first") {
    pasteText(codeFor(puzzles::GridKind::Squares, {puzzles::Rule::Blocks}));
    int withLaws = 0;
    while (!attempt().isSolved()) {
        key(SDLK_h);
        ponder();
        const bool usesLaw = !lawsUsedBy(screen().hint().value(), attempt().puzzle()).empty();
        CHECK(contains(screen().words().detail, "the rule that the mines obey") == usesLaw);
        withLaws += usesLaw ? 1 : 0;
        key(SDLK_h);
        wait(1s);
        key(SDLK_h);
        wait(1s);
    }
    CHECK(withLaws > 0);
}

}  // namespace mines
