#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/solver/counting/knowledge.hpp"
#include "game/minesweeper/view/replay/replay_screen.hpp"
#include "tests/minesweeper/view/scene_fixture.hpp"
#include "tests/support/screen.hpp"

namespace mines {
namespace {

struct ViewerFixture : SceneFixture {
    static std::string pathOf(const std::string& name) { return SOURCE_DIR "/tests/fixtures/" + name; }

    ReplayScreen& viewer() {
        auto* found = dynamic_cast<ReplayScreen*>(app->viewer());
        REQUIRE(found != nullptr);
        found->finishReview();
        return *found;
    }
    const ReplayPlayer& player() { return viewer().player(); }
    void drop(const std::string& name) { send(engine::DropEvent{pathOf(name)}); }

    void push(ViewerCommand command) {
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
        profile->flush();
    }
};

}  // namespace

TEST_CASE_FIXTURE(ViewerFixture, "viewer: a finished game is on the shelf with its pointer, and opens from the board") {
    key(SDLK_v);
    CHECK(app->viewer() == nullptr);
    loseSlowly();
    const Replay kept = loadReplay(profile->replays().pathOf(scene->session().gameId()));
    CHECK(kept.duration == 3s);
    CHECK(kingDistance(trailOf(kept.tape, 2500ms, 1s).back().place, PointerSample::middleOf({0, 8})) <= 1);

    const std::string history = contentsOf(home.history());
    clickButton(Command::Replay);
    CHECK(player().isPlaying());
    wait(4s);
    CHECK(pictureOf(player().playback().board()) == pictureOf(board()));
    CHECK(viewer().figures().clicks == scene->session().game().clicks());
    CHECK_FALSE(app->schedule().stepping);
    push(ViewerCommand::Back);
    CHECK(app->viewer() == nullptr);
    profile->flush();
    CHECK(contentsOf(home.history()) == history);
}

TEST_CASE_FIXTURE(ViewerFixture, "viewer: a starred game is listed with the statistics, and opens from there") {
    loseSlowly();
    key(SDLK_v);
    push(ViewerCommand::Star);
    launch(std::nullopt);
    key(SDLK_s);
    profile->flush();
    choose("Watch a replay");
    profile->flush();
    key(SDLK_LEFT);
    CHECK(scene->menu().page().note == "1 game");
    choose("Lost after 0:03.00");
    CHECK(player().length() == 3s);
    key(SDLK_s);
    key(SDLK_ESCAPE);
    profile->flush();
    CHECK(scene->menu().page().note == "There are none yet.");

    std::filesystem::remove_all(home.folders().data / "replays");
    key(SDLK_RIGHT);
    choose("Lost after 0:03.00");
    CHECK(contains(scene->menu().page().note, "No such file"));
}

TEST_CASE_FIXTURE(ViewerFixture, "viewer: pauses, steps both ways, and follows a drag on the timeline") {
    drop("game.evf");
    wait(600ms);
    key(SDLK_SPACE);
    wait(5s);
    CHECK((player().time() == 600ms && player().playback().played() == 2));
    push(ViewerCommand::StepForward);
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

TEST_CASE_FIXTURE(ViewerFixture, "viewer: one key goes round the coach's marks, each shown before its move") {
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
    CHECK(scene->session().game().clock().elapsed(now) == 1s);

    key(SDLK_RETURN);  // from the end of a lost game: just before the fatal click
    CHECK(app->viewer() == nullptr);
    CHECK((board().size() == engine::Size{8, 8} && board().phase() == Phase::Playing));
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
    CHECK((board().isUntouched() && board().field() == loadReplay(pathOf("game.mbf")).field));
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
    CHECK(contains(scene->hud().game, "Practice"));
    launch(std::nullopt);
    CHECK(pictureOf(board()) == mine);
}

TEST_CASE("viewport: it zooms out to show a move and its hint together") {
    const ReplayLayout layout({800, 480}, {false, true});
    Viewport viewport({60, 60}, layout.board, layout.scale);
    viewport.revealBoth({6, 13}, {7, 32});
    for (const Cell cell : {Cell{6, 13}, Cell{7, 32}}) CHECK(encloses(viewport.window(), viewport.areaOf(cell)));
}

TEST_CASE_FIXTURE(ViewerFixture, "viewer: a bad file is named each time that it is dropped") {
    for (int time = 0; time < 2; ++time) {
        key(SDLK_ESCAPE);
        drop("v1.ini");
        CHECK_FALSE(scene->menu().isOpen());
        CHECK(contains(headline(), "v1.ini': it is in none of the formats"));
        profile->dismissNotice();
    }
    drop("game.avf");
    drop("missing.avf");
    CHECK(contains(viewer().status().headline, "missing.avf': No such file"));
}

TEST_CASE_FIXTURE(ViewerFixture,
                  "viewer: opening one's own flag is named as the mistake, and the coach shows the flag") {
    const auto pictureOfTheBlunder = [&] {
        key(SDLK_v);
        viewer();
        key(SDLK_END);
        key(SDLK_b);
        REQUIRE(contains(viewer().status().headline, "A blunder"));
        engine::TestScreen screen({1920, 1080});
        screen.record([&](engine::Canvas& canvas) { app->draw(canvas); });
        screen.paintAll();
        std::vector<engine::Color> colors;
        forEachPoint(viewer().layout().board.whole, [&](engine::Point p) { colors.push_back(screen.colorAt(p)); });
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
    CHECK(contains(headline(), "your own flag"));
    CHECK((pictureOfTheBlunder() != unflagged));
}

TEST_CASE_FIXTURE(ViewerFixture, "viewer: exports never overwrite") {
    drop("game.avf");
    key(SDLK_e);
    key(SDLK_RETURN);
    key(SDLK_RETURN);
    for (const char* name : {"game.evf", "game-2.evf"})
        CHECK(loadReplay(home.folders().data / "exports" / name).duration == 2500ms);
}

TEST_CASE_FIXTURE(ViewerFixture, "viewer: a double click that closes a page doesn't press the button behind it") {
    send(engine::ResizeEvent{{800, 480}});
    drop("game.avf");
    key(SDLK_e);
    const engine::Rect both =
        viewer().menu().layout().back.intersection(viewer().layout().buttons.areaOf(ViewerCommand::TakeOver));
    REQUIRE_FALSE(both.empty());
    clickAt(both.centre());
    clickAt(both.centre());
    CHECK_FALSE(viewer().menu().isOpen());
}

TEST_CASE_FIXTURE(ViewerFixture, "viewer: its buttons fit every screen without overlapping") {
    loseSlowly();
    key(SDLK_v);
    for (const engine::Size size : {engine::Size{800, 480}, {720, 1280}, {1920, 1080}, {3840, 2160}, {480, 320}}) {
        send(engine::ResizeEvent{size});
        const ReplayLayout layout = viewer().layout();
        std::vector areas{layout.figures, layout.message, layout.timeline,
                          layout.clock,   layout.speed,   layout.board.whole};
        for (const auto& button : layout.buttons.all) areas.push_back(button.area);
        engine::checkApart(areas, size);
    }
}

}  // namespace mines
