#include "tests/minesweeper/view/scene_fixture.hpp"
#include "tests/support/languages.hpp"

// The ways of playing that people bring from other Minesweepers.
namespace mines {

TEST_CASE_FIXTURE(SceneFixture, "habits: Ctrl+click, the flag tool and a key over the pointer all mark") {
    SUBCASE("Ctrl+click") {
        for (const Edge edge : {Edge::Press, Edge::Release})
            send(engine::ButtonEvent{MouseButton::Left, edge, at({2, 3}), Modifier::Control});
    }
    SUBCASE("the switch") {
        toggleSetting("Controls", "Dig and Flag buttons");
        clickButton(Command::Flag);
        click({2, 3});
    }
    SUBCASE("F") {
        key(SDLK_LEFT);
        send(engine::MotionEvent{at({2, 3})});
        key(SDLK_f);
    }
    CHECK(board().cover({2, 3}) == Cover::Flag);
    CHECK(board().minesLeft() == 9);
}

TEST_CASE_FIXTURE(SceneFixture, "habits: a size that was zoomed out to holds across levels and runs") {
    const int fitted = viewport().cellSide();
    for (int step = 0; step < 4; ++step) key(SDLK_MINUS);
    const int side = viewport().cellSide();
    REQUIRE(side < fitted);
    key(SDLK_2);
    CHECK(viewport().cellSide() == side);
    launch(Setup{kExpert});
    CHECK(viewport().cellSide() == side);
}

TEST_CASE_FIXTURE(SceneFixture, "habits: touch mode zooms by buttons and shows no keys") {
    launchWith("touch = on", Setup{kExpert});
    send(engine::ResizeEvent{{800, 480}});
    const int fitted = viewport().cellSide();
    clickButton(Command::ZoomIn);
    CHECK(viewport().cellSide() > fitted);
    clickButton(Command::ZoomOut);
    CHECK(viewport().cellSide() == fitted);
    CHECK(shell().style().scale.isForFingers());
}

TEST_CASE_FIXTURE(SceneFixture, "habits: touches that come before the layout for fingers shows mean what they showed") {
    launch(Setup{kExpert, {StartRule::Opening}, 1});
    send(engine::ResizeEvent{{1024, 768}});
    const auto touchInSlowFrame = [&](engine::Point point, engine::Duration held) {
        const auto finger = [&](Edge edge) {
            return engine::ButtonEvent{MouseButton::Left, edge, point, Modifier::None, engine::Device::Finger};
        };
        shell().handle(finger(Edge::Press), now += 100ms);
        shell().handle(finger(Edge::Release), now += held);
    };
    const engine::Point corner = at({0, 0});
    touchInSlowFrame(at({29, 15}), 600ms);
    touchInSlowFrame(corner, 100ms);
    wait({});
    CHECK(board().isOpen({0, 0}));
    CHECK(shell().style().scale.isForFingers());
    CHECK(at({0, 0}) != corner);
}

TEST_CASE_FIXTURE(SceneFixture, "habits: the left click's chord can be switched off") {
    toggleSetting("Controls", "Click a number to open around it");
    const Cell number = prepareChord();
    const int open = board().safeCellsOpen();
    click(number);
    CHECK(board().safeCellsOpen() == open);
    click(number, MouseButton::Middle);
    CHECK(board().safeCellsOpen() > open);
}

TEST_CASE_FIXTURE(SceneFixture, "habits: a click on a number flags its obvious mines, and such games are apart") {
    launch(Setup{kBeginner, {.start = StartRule::Opening, .obviousMines = ObviousMines::Flagged}, 7});
    click(kFirst);
    for (const Cell cell : cellsWhere(board().size(), [&](Cell c) { return board().isOpen(c); })) click(cell);
    CHECK(board().minesLeft() < 10);
    CHECK(board().phase() != Phase::Lost);
    win();
    CHECK(tally().ranked.wins == 1);
    CHECK(tallies()[{kBeginner, StartRule::Opening}].ranked.games == 0);
}

TEST_CASE("habits: a number is finished once it has its flags and nothing left to open") {
    Board board = boardOf({"*.", "..", "..", ".*"}, {});
    board.play({Action::Open, {1, 0}});
    board.play({Action::Mark, {0, 0}});
    CHECK_FALSE(board.isFinished({1, 0}));
    board.play({Action::Chord, {1, 0}});
    CHECK(board.isFinished({1, 0}));
}

TEST_CASE_FIXTURE(SceneFixture, "habits: a quiet screen has buttons only while the pointer is off the board") {
    launchWith("quiet = on", board().setup());
    send(engine::MotionEvent{at(kFirst)});
    CHECK(layout().buttons.empty());
    send(engine::MotionEvent{{20, 5}});
    clickButton(Command::Menu);
    CHECK(shell().menu().isOpen());
}

TEST_CASE_FIXTURE(SceneFixture, "habits: a gamepad plays the game and works the menu") {
    using enum engine::PadButton;
    pad(Left);  // shows the cursor, in the middle
    pad(Left);
    pad(X);
    CHECK(board().cover({3, 4}) == Cover::Flag);
    pad(Right);
    pad(A);
    CHECK(board().isOpen(kFirst));
    pad(Start);
    CHECK(shell().menu().isOpen());
    pad(B);
    CHECK_FALSE(shell().menu().isOpen());
    pad(Start);
    wait(1s);
    pad(A);
    CHECK(board().isUntouched());
}

TEST_CASE_FIXTURE(SceneFixture, "a chosen cell size outlasts a change of language at scale 2") {
    const InLanguage restoresEnglish("en");
    launchWith("cell-size = 30\n", Setup{kBeginner});
    send(engine::ResizeEvent{{1920, 1080}, 2, 2});
    REQUIRE(viewport().cellSide() == 60);
    shell().changeLanguage("de");
    wait({});
    CHECK(viewport().cellSide() == 60);
}

}  // namespace mines
