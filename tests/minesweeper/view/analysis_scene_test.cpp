#include "game/minesweeper/view/screens/analysis/analysis_screen.hpp"
#include "game/minesweeper/view/screens/analysis/maker_screen.hpp"
#include "game/minesweeper/view/screens/replay/replay_screen.hpp"
#include "tests/minesweeper/view/scene_fixture.hpp"
#include "tests/support/pages.hpp"

namespace mines {
namespace {

struct AnalysisFixture : SceneFixture {
    EditorScreen& editor() { return dynamic_cast<EditorScreen&>(*shell().front()); }
    AnalysisScreen& analysis() { return dynamic_cast<AnalysisScreen&>(editor()); }
    engine::Point on(Cell cell) { return editor().viewport().areaOf(cell).centre(); }

    void enterBy(const std::string& card) {
        key(SDLK_ESCAPE);
        choose("Analyse");
        choose(card);
        wait(1s);
    }

    void pasteText(const std::string& text) {
        clipboard = text;
        key(SDLK_v, Modifier::Control);
        wait(1s);
    }

    void typeKeys(std::string_view keys) {
        for (const char letter : keys) key(letter == '/' ? '\r' : letter);
    }

    void ponder() {
        analysis().analyst().finishThinking();
        wait({});
    }

    void dragOver(Cell from, Cell to, MouseButton button = MouseButton::Left) {
        press(on(from), button);
        send(engine::MotionEvent{on(to)});
        release(on(to), button);
    }

    void checkFitsEverywhere() {
        for (const engine::Size size : kScreenSizes) {
            send(engine::ResizeEvent{size});
            checkFits(shell());
        }
        send(engine::ResizeEvent{{800, 480}});
    }

    std::string text() { return writeMine(analysis().position()); }
};

TEST_CASE_FIXTURE(AnalysisFixture, "analysis: a corner is typed like a text, copied, and is there after quitting") {
    enterBy("An empty board");
    typeKeys("001f/0012/17\b12 /");
    const std::string typed = text();
    CHECK(typed.starts_with("9x9x10\n001FHHHHH\n0012HHHHH\n112HHHHHH\nHHHHHHHHH\n"));
    key(SDLK_c, Modifier::Control);
    CHECK(clipboard == typed);
    launch({});
    enterBy("Your last position");
    CHECK(text() == typed);
}

TEST_CASE_FIXTURE(AnalysisFixture, "analysis: typing wraps at the edge, and Enter there skips no row") {
    pasteText("3x3x1\nHHH\nHHH\nHHH");
    typeKeys("1 1/111000");
    CHECK(text() == "3x3x1\n1H1\n111\n000\n");
}

TEST_CASE_FIXTURE(AnalysisFixture, "analysis: a drag paints every cell on its way, as one step of undo") {
    pasteText("5x2x1\nHHHHH\nHHHHH");
    clickAt(editor().layout().brushes[4].centre());
    dragOver({0, 1}, {3, 1});
    dragOver({4, 0}, {3, 0}, MouseButton::Right);
    send(engine::WheelEvent{on({0, 0}), 3});
    CHECK(text() == "5x2x1\n2HHFF\n1111H\n");
    undo();
    undo();
    CHECK(text() == "5x2x1\nHHHHH\n1111H\n");

    finger(Edge::Press, on({0, 0}));
    send(engine::PinchEvent{on({1, 0})});
    CHECK(text() == "5x2x1\nHHHHH\n1111H\n");
}

TEST_CASE_FIXTURE(AnalysisFixture, "analysis: an impossible position says what clashes, and the odds come back") {
    pasteText("4x2x1\nHHHH\n03HH");
    ponder();
    CHECK(editor().status().headline == "The numbers in red rings can't all be right.");
    checkFitsEverywhere();
    key(SDLK_h);
    key(SDLK_p);
    send(engine::MotionEvent{on({1, 1})});
    key(SDLK_2);
    ponder();
    CHECK(editor().status().detail.starts_with("The nearest total that fits is 2."));
    checkFitsEverywhere();
    key(SDLK_s);
    checkFitsEverywhere();
    clickAt(rowOf("Mines").more.centre());
    choose("Done");
    ponder();
    CHECK(analysis().analyst().appraisal().value().odds.chances[{2, 0}] == 1);
}

TEST_CASE_FIXTURE(AnalysisFixture, "analysis: the best move is a safe cell where there is one, and else a guess") {
    pasteText("4x2x1\n1HHH\n11HH");
    key(SDLK_h);
    ponder();
    CHECK(analysis().proof().words().title == "Why the ringed cell is safe");
    checkFitsEverywhere();
    pasteText("2x2x1\nHH\n11");
    key(SDLK_h);
    ponder();
    ponder();
    CHECK(analysis().proof().words().title == "A guess");
    CHECK(analysis().analyst().forecast().value().winChance == 0.5);
    checkFitsEverywhere();
    undo();
    CHECK(text() == "4x2x1\n1HHH\n11HH\n");
}

TEST_CASE_FIXTURE(AnalysisFixture, "analysis: a list of rows asks for its total") {
    pasteText("[[1, 10, 10], [1, 10, 10]]");
    CHECK(shell().menu().page().title == "How many mines?");
    checkFitsEverywhere();
    clickAt(rowOf("Mines").more.centre());
    choose("Done");
    CHECK(text() == "3x2x2\n1HH\n1HH\n");
}

TEST_CASE_FIXTURE(AnalysisFixture, "analysis: it is played from there as practice, and the game before waits") {
    click(kFirst);
    const GameId before = session().gameId();
    pasteText("4x3x3\n1FHH\n12HH\nHHHH");
    ponder();
    const Position position = analysis().position();
    key(SDLK_p);
    REQUIRE_FALSE(isCovered());
    CHECK(positionOf(board()) == position);
    CHECK(session().isPractice());
    wait(1s);
    click({3, 2}, MouseButton::Right);
    launch({});
    key(SDLK_p);
    wait(1s);
    win();
    CHECK(tally().practice.wins == 1);
    key(SDLK_v);
    CHECK(isCovered());
    key(SDLK_ESCAPE);
    scene->game().choose(Category::of({kBeginner, {StartRule::Opening}}));
    CHECK(session().gameId() == before);
}

TEST_CASE_FIXTURE(AnalysisFixture, "analysis: of the game in play it makes that practice, however it gets there") {
    click(kFirst);
    SUBCASE("the menu") {
        enterBy("Your game");
    }
    SUBCASE("shared, and pasted back") {
        key(SDLK_c, Modifier::Control);
        choose("Copy the position");
        clipboard[clipboard.find('H')] = 'F';
        checkFitsEverywhere();
        key(SDLK_v, Modifier::Control);
    }
    CHECK(analysis().position() == positionOf(board()));
    CHECK(session().isPractice());
}

TEST_CASE_FIXTURE(AnalysisFixture, "analysis: a result and a replay lead to it, and it leads back") {
    click(kFirst);
    const Position before = positionOf(board());
    wait(2s);
    click(mineCells().at(0));
    wait(2s);
    clickButton(Command::Analyse);
    CHECK(analysis().position() == before);
    CHECK(tally().ranked.games == 1);
    key(SDLK_ESCAPE);
    key(SDLK_v);
    wait(1s);
    const common::Screen* viewer = shell().front();
    key(SDLK_a);
    CHECK(analysis().position() == before);
    key(SDLK_ESCAPE);
    CHECK(shell().front() == viewer);
}

TEST_CASE_FIXTURE(AnalysisFixture, "analysis: from a file at the start, it saves a copy, and Back goes to a board") {
    launch({}, documentInText(fixture("small.mine")));
    key(SDLK_s, Modifier::Control);
    choose("Save in this folder");
    CHECK(contentsOf(home.root / "position.mine") == text());
    key(SDLK_ESCAPE);  // the notice
    key(SDLK_ESCAPE);
    CHECK(shell().front() == app->gameScreen());
}

TEST_CASE_FIXTURE(AnalysisFixture, "maker: a board is laid, rated from its start, kept, and shared by code") {
    const auto verdict = [&] {
        dynamic_cast<MakerScreen&>(editor()).finishThinking();
        wait({});
        return editor().status().headline;
    };
    enterBy("Make a board");
    checkFitsEverywhere();
    dragOver({2, 0}, {2, 1});
    clickAt(on({8, 8}), MouseButton::Right);
    CHECK(contains(verdict(), "logic alone clears"));
    dragOver({0, 2}, {2, 2});
    clickAt(on({0, 0}));
    CHECK(contains(verdict(), "needs a guess"));
    checkFitsEverywhere();
    launch({});
    enterBy("Make a board");
    key(SDLK_c, Modifier::Control);
    const SharedBoard shared = findBoardIn(clipboard).value();
    CHECK(shared.field.mines() == std::vector<Cell>{{0, 0}, {2, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}});
    CHECK(shared.start == Cell{8, 8});
}

}  // namespace

TEST_CASE_FIXTURE(AnalysisFixture,
                  "analysis: a nudge of the mouse doesn't upset typing, nor a look elsewhere the work") {
    pasteText("4x2x1\nHHHH\nHHHH");
    clickAt(on({0, 1}));
    typeKeys("01");
    send(engine::MotionEvent{on({0, 1}) + engine::Point{1, 0}});
    typeKeys("1");
    const std::string work = text();
    CHECK(work == "4x2x1\nHHHH\n011H\n");
    pasteText(fixture("small.rows"));
    choose("Done");
    key(SDLK_ESCAPE);
    enterBy("Your last position");
    CHECK(text() == work);
}

TEST_CASE_FIXTURE(AnalysisFixture, "analysis: typing begins afresh once the board has shrunk under it") {
    pasteText("3x2x1\nHHH\nHHH");
    pasteText("6x2x1\nHHHHHH\nHHHHHH");
    typeKeys("00000");
    for (int step = 0; step < 6; ++step) {
        key(SDLK_z, Modifier::Control);
        wait(1s);
    }
    REQUIRE(text() == "3x2x1\nHHH\nHHH\n");
    send(engine::MotionEvent{on({2, 0})});
    typeKeys("1");
    CHECK(text() == "3x2x1\nHH1\nHHH\n");
}

TEST_CASE_FIXTURE(AnalysisFixture,
                  "analysis: an undo never replaces the kept position by one that was only looked at") {
    const auto withMines = [](int mines) {
        return Study{readMine(engine::concat("2x2x", mines, "\nHH\nHH\n")).position.value()};
    };
    Draft<Study> draft(*profile, withMines(1));
    draft.replace(withMines(2));
    draft.replace(withMines(3));
    draft.undo();
    CHECK(draft.kept() == withMines(1));
    draft.edit(withMines(0));
    draft.callStepOff();
    CHECK(draft.kept() == withMines(1));

    draft.edit(withMines(0));
    draft.endStep();
    CHECK(draft.kept() == withMines(0));
    draft.undo();
    CHECK(draft.kept() == withMines(2));
    draft.undo();
    CHECK(draft.kept() == withMines(1));
}

TEST_CASE_FIXTURE(AnalysisFixture, "analysis: saving leaves the browser that opened the position a browser") {
    writeFile(home.root / "corner.mine", "2x2x1\n1H\nHH\n");
    key(SDLK_o, Modifier::Control);
    choose("Browse for a file");
    choose("corner.mine");
    key(SDLK_s, Modifier::Control);
    choose("Save in this folder");
    shell().dismissNotice();
    key(SDLK_ESCAPE);
    choose("position.mine");
    CHECK(analysis().position() == readMine("2x2x1\n1H\nHH\n").position);
}

TEST_CASE_FIXTURE(AnalysisFixture,
                  "replays: one on a board that we would never deal is shown, but neither shared nor played") {
    for (const std::vector<std::string>& rows :
         {std::vector<std::string>{"**", "**"}, {"00*00"}, {"00", "00"}, {"*"}, {"0"}}) {
        std::string board;
        for (const std::string& row : rows) board += row + '\n';
        INFO(board);
        launch({});
        pasteText(engine::concat("RawVF_Version: Rev6\nWidth: ", rows[0].size(), "\nHeight: ", rows.size(),
                                 "\nMines: ", std::ranges::count(board, '*'), "\nBoard:\n", board,
                                 "Events:\n0.000 lc 1 1 (4 4)\n0.000 lr 1 1 (4 4)\n"));
        dynamic_cast<ReplayScreen&>(*shell().front()).finishReview();
        checkFits(shell());
        const auto isRefused = [&](SDL_Keycode code, Modifier modifier = Modifier::None) {
            shell().dismissNotice();
            wait(1s);
            key(code, modifier);
            return contains(notice(), "at least 2 × 2");
        };
        CHECK(isRefused(SDLK_c, Modifier::Control));
        CHECK(isRefused(SDLK_RETURN));
        CHECK(isRefused(SDLK_a) == (rows.size() == 1));
    }
    writeFile(home.root / "full.mbf", std::string("\2\2\0\4\0\0\0\1\1\0\1\1", 12));
    launch({}, openDocument(home.root / "full.mbf", "UTF-8"));
    CHECK(contains(notice(), "a safe cell"));
    CHECK(board().setup().board == kExpert);
}

TEST_CASE_FIXTURE(AnalysisFixture, "files: one that is dropped on the name editor ends the typing") {
    openSettings("Other");
    choose("Your name");
    send(engine::DropEvent{SOURCE_DIR "/tests/fixtures/game.mbf"});
    CHECK_FALSE(isCovered());
}

}  // namespace mines
