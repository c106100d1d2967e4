#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/solver/counting/knowledge.hpp"
#include "game/minesweeper/view/screens/analysis/analysis_screen.hpp"
#include "game/minesweeper/view/screens/replay/replay_screen.hpp"
#include "tests/minesweeper/view/scene_fixture.hpp"
#include "tests/support/pages.hpp"
#include "tests/support/screen.hpp"

namespace mines {
namespace {

struct ViewerFixture : SceneFixture {
    static std::string pathOf(const std::string& name) { return SOURCE_DIR "/tests/fixtures/" + name; }

    ReplayScreen& viewer() {
        auto* found = dynamic_cast<ReplayScreen*>(shell().front());
        REQUIRE(found != nullptr);
        found->finishReview();
        return *found;
    }
    const ReplayPlayer& player() { return viewer().player(); }
    void drop(const std::string& name) { send(engine::DropEvent{pathOf(name)}); }

    void push(Command command) {
        wait(1s);
        const engine::Rect area = viewer().layout().buttons.areaOf(command);
        REQUIRE_FALSE(area.empty());
        clickAt(area.centre());
    }
    void loseSlowly() {
        click(kFirst);
        wait(2s);
        send(engine::MotionEvent{at({0, 8})});
        wait(1s);
        click(mineCells()[0]);
        flush();
    }
};

}  // namespace

TEST_CASE_FIXTURE(ViewerFixture, "viewer: a finished game is kept with its pointer, and opens from the board") {
    key(SDLK_v);
    CHECK_FALSE(isCovered());
    loseSlowly();
    const Replay kept = LibraryProbe(home).replay(session().gameId());
    CHECK(kept.duration == 3s);
    CHECK(kingDistance(trailOf(kept.path, 2500ms, 1s).back().place, PointerSample::middleOf({0, 8})) <= 1);

    const auto games = LibraryProbe(home).games();
    clickButton(Command::Replay);
    CHECK(player().isPlaying());
    wait(4s);
    CHECK(pictureOf(player().playback().board()) == pictureOf(board()));
    CHECK(viewer().figures().clicks == session().game().clicks());
    CHECK_FALSE(shell().schedule().stepping);
    push(Command::Back);
    CHECK_FALSE(isCovered());
    flush();
    CHECK(LibraryProbe(home).games() == games);
}

TEST_CASE_FIXTURE(ViewerFixture, "viewer: a starred game is listed in the table, and opens from there") {
    loseSlowly();
    key(SDLK_v);
    push(Command::Star);
    launch(std::nullopt);
    key(SDLK_s);
    choose("Replays");
    flush();
    for (const char* label : {"Filter", "Only starred games", "Show 1 game", "Lost · 0:03.00"}) choose(label);
    CHECK(player().length() == 3s);
    key(SDLK_s);
    key(SDLK_ESCAPE);
    flush();
    CHECK(shell().menu().page().note == "0 games · Starred");
}

TEST_CASE_FIXTURE(ViewerFixture, "viewer: pauses, steps both ways, and follows a drag on the timeline") {
    drop("game.evf");
    wait(600ms);
    key(SDLK_SPACE);
    wait(5s);
    CHECK(player().time() == 600ms);
    CHECK(player().playback().played() == 2);
    push(Command::StepForward);
    CHECK(viewer().figures().clicks == Clicks{1, 1, 1});
    key(SDLK_LEFT);
    key(SDLK_LEFT);
    CHECK(viewer().figures().clicks == Clicks{1, 0, 0});

    const engine::Rect line = viewer().layout().timeline;
    press({line.x + line.w * 4 / 5, line.centre().y});
    CHECK(abs(player().time() - 2s) < 10ms);
    send(engine::MotionEvent{{line.right() + 50, 0}});
    CHECK(player().playback().board().phase() == Phase::Lost);
    release({line.right(), 0});
    send(engine::MotionEvent{line.origin()});
    CHECK(player().playback().atEnd());
}

TEST_CASE_FIXTURE(ViewerFixture, "viewer: one key goes round the coach's findings, each shown before its move") {
    drop("game.avf");
    CHECK(contains(viewer().status().detail, "Luck"));
    key(SDLK_n);
    CHECK(player().time() == 1s);
    CHECK(contains(viewer().status().headline, "A forced guess: 88% risk"));
    key(SDLK_n);
    CHECK(player().playback().board().phase() == Phase::Playing);
    CHECK(contains(viewer().status().headline, "Hesitated for 1.5 s."));
    CHECK_FALSE(viewer().status().detail.empty());
    key(SDLK_n);
    CHECK(player().time() == 1s);
    key(SDLK_b);
    CHECK(player().time() == 2500ms);
}

TEST_CASE_FIXTURE(ViewerFixture,
                  "viewer: watching pauses the game, and playing on is practice that keeps it for later") {
    click(kFirst);
    const std::string mine = pictureOf(board());
    wait(1s);
    drop("game.rmv");
    wait(1min);
    CHECK(session().game().clock().elapsed(now) == 1s);

    key(SDLK_RETURN);  // from the end of a lost game: just before the fatal click
    CHECK_FALSE(isCovered());
    CHECK(board().size() == engine::Size{8, 8});
    CHECK(board().phase() == Phase::Playing);
    win();
    CHECK(tally().practice.wins == 1);
    CHECK(tally().ranked.games == 0);
    launch(std::nullopt);
    CHECK(pictureOf(board()) == mine);
}

TEST_CASE_FIXTURE(ViewerFixture, "viewer: a file on the command line leaves the saved game alone") {
    click(kFirst);
    const std::string mine = pictureOf(board());
    for (const char* name : {"game.mvf", "small.mine", "game.mbf"}) {
        launch(std::nullopt, openDocument(pathOf(name)));
        CHECK_FALSE(contains(log, "game: restored"));
    }
    CHECK(board().isUntouched());
    CHECK(board().field() == loadReplay(pathOf("game.mbf")).replay.log.field);
    launch(std::nullopt, openDocument(pathOf("small.mine")));
    key(SDLK_ESCAPE);
    CHECK(pictureOf(board()) == mine);
}

TEST_CASE_FIXTURE(ViewerFixture, "viewer: a game that is taken over displaces the saved one only once it has a move") {
    click(kFirst);
    const std::string mine = pictureOf(board());
    drop("game.avf");
    key(SDLK_RIGHT);
    key(SDLK_RETURN);
    CHECK(contains(hud().game, "Practice"));
    launch(std::nullopt);
    CHECK(pictureOf(board()) == mine);
}

TEST_CASE("viewport: it zooms out to show a move and its hint together") {
    const ReplayLayout layout({800, 480}, {});
    Viewport viewport({60, 60}, {layout.board, layout.board}, layout.scale);
    viewport.revealBoth({6, 13}, {7, 32});
    for (const Cell cell : {Cell{6, 13}, Cell{7, 32}}) CHECK(encloses(viewport.window(), viewport.areaOf(cell)));
}

TEST_CASE_FIXTURE(ViewerFixture, "viewer: a bad file is named each time that it is dropped") {
    for (int time = 0; time < 2; ++time) {
        drop("v1.ini");
        CHECK(contains(notice(), "v1.ini': it is text, but no position"));
        shell().dismissNotice();
    }
    drop("game.avf");
    drop("missing.avf");
    CHECK(contains(notice(), "missing.avf': No such file"));
}

TEST_CASE_FIXTURE(ViewerFixture,
                  "viewer: opening one's own flag is named as the mistake, and the coach shows the flag") {
    const auto pictureOfTheBlunder = [&] {
        key(SDLK_v);
        viewer();
        key(SDLK_END);
        key(SDLK_b);
        REQUIRE(contains(viewer().status().headline, "sure to hit a mine"));
        engine::TestScreen screen({1920, 1080});
        screen.record([&](engine::Canvas& canvas) { shell().draw(canvas); });
        screen.paintAll();
        std::vector<engine::Color> colors;
        forEachPoint(viewer().layout().board, [&](engine::Point p) { colors.push_back(screen.colorAt(p)); });
        key(SDLK_ESCAPE);
        return colors;
    };
    click(kFirst);
    Knowledge knowledge(positionOf(board()));
    knowledge.deduceAll();
    const Cell mine =
        cellsWhere(board().size(), [&](Cell c) { return knowledge.fact(knowledge.squareOf(c)) == Fact::Mine; }).at(0);
    click(mine);
    think();
    CHECK_FALSE(contains(headline(), "your own flag"));
    const auto unflagged = pictureOfTheBlunder();

    wait(1s);
    undo();
    click(mine, MouseButton::Right);
    click(mine);
    think();
    CHECK(contains(headline(), "a cell that you had flagged"));
    CHECK(pictureOfTheBlunder() != unflagged);
}

TEST_CASE_FIXTURE(ViewerFixture, "viewer: exports never overwrite") {
    drop("game.avf");
    key(SDLK_e);
    key(SDLK_RETURN);
    key(SDLK_RETURN);
    for (const char* name : {"game.evf", "game-2.evf"})
        CHECK(loadReplay(home.folders().data / "exports" / name).replay.duration == 2500ms);
}

TEST_CASE_FIXTURE(ViewerFixture, "viewer: an export has the name that was typed in the settings") {
    openSettings("Other");
    choose("Your name");
    send(engine::TextEvent{"Zoë #1"});
    checkFits(shell());
    key(SDLK_RETURN);
    wait(1s);
    choose("Back to the board");
    wait(1s);
    loseSlowly();
    CHECK(kSettingsFormat.parse(contentsOf(home.settings())).settings.player == "Zoë #1");
    for (const SDL_Keycode shortcut : {SDLK_v, SDLK_e, SDLK_RETURN}) key(shortcut);
    const std::filesystem::directory_iterator files(home.folders().data / "exports");
    CHECK(loadReplay(files->path()).replay.player == "Zoë #1");
}

TEST_CASE_FIXTURE(ViewerFixture, "viewer: a double click that closes a page doesn't press the button behind it") {
    send(engine::ResizeEvent{{800, 480}});
    drop("game.avf");
    key(SDLK_e);
    const engine::Rect both =
        shell().menu().page().back.intersection(viewer().layout().buttons.areaOf(Command::TakeOver));
    REQUIRE_FALSE(both.empty());
    clickAt(both.centre());
    clickAt(both.centre());
    CHECK_FALSE(shell().menu().isOpen());
}

TEST_CASE_FIXTURE(ViewerFixture, "viewer: its buttons fit every screen without overlapping") {
    loseSlowly();
    key(SDLK_v);
    for (const engine::Size size : {engine::Size{800, 480}, {720, 1280}, {1920, 1080}, {3840, 2160}, {480, 320}}) {
        send(engine::ResizeEvent{size});
        const ReplayLayout layout = viewer().layout();
        std::vector areas{layout.figures, layout.message, layout.timeline, layout.clock, layout.speed, layout.board};
        for (const auto& button : layout.buttons.all) areas.push_back(button.area);
        engine::checkApart(areas, size);
    }
}

TEST_CASE_FIXTURE(ViewerFixture, "screens: each with a board has help, zooms, fits, and lets go when the focus goes") {
    writeFile(home.root / "large.mine", [] {
        std::string text = "90x90x5\n";
        for (int row = 0; row < 90; ++row) text += std::string(90, 'H') + '\n';
        return text;
    }());
    launch(Setup{{90, 90, 900}, {StartRule::Opening}, 7});
    engine::Rect button;
    SUBCASE("the game") {
        button = layout().buttons.front().area;
    }
    SUBCASE("a replay") {
        const Cell middle{45, 45};
        click(middle);
        click(std::ranges::min(mineCells(), {}, [&](Cell mine) { return kingDistance(mine, middle); }));
        key(SDLK_v);
        button = viewer().layout().buttons.areaOf(Command::Back);
    }
    SUBCASE("a position") {
        send(engine::DropEvent{home.root / "large.mine"});
        button = dynamic_cast<AnalysisScreen&>(*shell().front()).layout().buttons.areaOf(Command::Back);
    }
    const common::Screen* const screen = shell().front();
    press(button.centre());
    send(engine::FocusEvent{engine::Focus::Lost});
    release(button.centre());
    REQUIRE(shell().front() == screen);
    REQUIRE(!shell().menu().isOpen());

    log.clear();
    key(SDLK_EQUALS);
    CHECK(contains(log, "board: "));
    key(SDLK_F1);
    CHECK(shell().menu().page().title == "How to play");
    key(SDLK_ESCAPE);
    for (const engine::Size size : kScreenSizes) {
        send(engine::ResizeEvent{size});
        checkFits(shell());
    }
    key(SDLK_F11);
    key(SDLK_q);
    CHECK(fullscreenToggles == 1);
    CHECK(closed);
}

TEST_CASE_FIXTURE(ViewerFixture, "viewer: it names another program's mode") {
    std::string file = fixture("game.evf");
    file[9] = 9;
    writeFile(home.root / "mode.evf", file);
    send(engine::DropEvent{home.root / "mode.evf"});
    const Status status = viewer().status();
    CHECK(contains(status.headline + status.detail, "No-guess · Every guess is safe"));
    for (const engine::Size size : kScreenSizes) {
        send(engine::ResizeEvent{size});
        checkFits(shell());
    }
}

TEST_CASE_FIXTURE(ViewerFixture, "viewer: its findings and its export page fit every screen") {
    drop("game.avf");
    viewer();
    for (const engine::Size size : kScreenSizes) {
        send(engine::ResizeEvent{size});
        for (const SDL_Keycode shortcut : {SDLK_n, SDLK_n, SDLK_e, SDLK_RETURN, SDLK_ESCAPE}) {
            key(shortcut);
            checkFits(shell());
        }
    }
}

}  // namespace mines
