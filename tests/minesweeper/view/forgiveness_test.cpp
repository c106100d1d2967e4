#include "tests/minesweeper/view/scene_fixture.hpp"

// A click that the player didn't mean costs nothing, and a record or a streak is earned.
namespace mines {

TEST_CASE_FIXTURE(SceneFixture, "hints: without any flags, each one leads to a safe cell to open") {
    launch(Setup{kIntermediate, {StartRule::NoGuess}, 7});
    click(kFirst);
    think();
    for (int turn = 0; turn < 256 && !board().isOver(); ++turn) {
        key(SDLK_h);
        think();
        const Cell cell = assistant().hint().value().advice.cell;
        REQUIRE(
            log.ends_with("hint: action=open cell=" + std::to_string(cell.x) + ',' + std::to_string(cell.y) + '\n'));
        CHECK(scene->proof().layout().box.intersection(viewport().areaOf(cell)).empty());
        wait(1s);
        click(cell);
        REQUIRE(board().isOpen(cell));
    }
    CHECK(board().phase() == Phase::Won);
}

TEST_CASE_FIXTURE(SceneFixture, "hints: a guess is never played, however often Hint is clicked") {
    for (const Seed seed : {Seed{16}, Seed{17}, Seed{18}}) {
        launch(Setup{kBeginner, {}, seed});
        for (int turn = 0; turn < 8; ++turn) {
            clickButton(Command::Hint);
            think();
        }
        CHECK(board().phase() != Phase::Lost);
        CHECK_FALSE(isCovered());
    }
}

TEST_CASE_FIXTURE(SceneFixture, "bar: no button of it moves or changes when the game ends") {
    clickButton(Command::DismissWelcome);
    click(kFirst);
    const auto playing = layout().buttons;
    click(mineCells().at(0));
    for (const HudButton& button : playing) CHECK(layout().buttonAt(button.area.centre()) == button);
}

TEST_CASE_FIXTURE(SceneFixture, "menu: a double Enter on an item doesn't dig the cell behind it") {
    send(engine::MotionEvent{at(kFirst)});
    key(SDLK_ESCAPE);
    key(SDLK_RETURN);
    REQUIRE_FALSE(shell().menu().isOpen());
    wait(100ms);
    key(SDLK_RETURN);
    CHECK(board().isUntouched());
    wait(1s);
    key(SDLK_RETURN);
    CHECK_FALSE(board().isUntouched());
}

TEST_CASE_FIXTURE(SceneFixture, "touch: the tool can be chosen in a pause") {
    launchWith("touch = on\n", Setup{kBeginner, {StartRule::Opening}, 7});
    click(kFirst);
    key(SDLK_p);
    key(SDLK_t);
    key(SDLK_p);
    wait(1s);
    const Cell mine = mineCells().at(0);
    click(mine);
    CHECK(board().cover(mine) == Cover::Flag);
}

TEST_CASE_FIXTURE(SceneFixture, "undo: it leaves the view where it is, also on a daily board") {
    const SharedBoard daily = dailyBoardOf({Day{std::chrono::year{2027} / 1 / 1}, kExpert});
    launch(std::nullopt, Document{daily});
    click(daily.start.value());
    click(mineCells().at(0), MouseButton::Right);
    for (int step = 0; step < 5; ++step) key(SDLK_PLUS);
    key(SDLK_RIGHT, Modifier::Shift);
    const engine::Point before = at({0, 0});
    undo();
    CHECK(at({0, 0}) == before);
}

TEST_CASE_FIXTURE(SceneFixture, "rules: Protect flags holds at once, after an undo and in the saved game") {
    click(kFirst);
    const Cell mine = mineCells().at(0);
    click(mine, MouseButton::Right);
    click(mine);
    think();
    REQUIRE(contains(headline(), "a cell that you had flagged"));
    wait(1s);
    clickButton(Command::ProtectFlags);
    CHECK_FALSE(scene->canRun(Command::ProtectFlags));
    undo();
    SUBCASE("in the same run") {}
    SUBCASE("in the next") {
        launch(std::nullopt);
        key(SDLK_p);
    }
    wait(1s);
    click(mine);
    CHECK(board().phase() == Phase::Playing);
    CHECK(board().cover(mine) == Cover::Flag);
}

TEST_CASE("board: a wrong flag that the fatal chord's chain opened is still known to be wrong") {
    Board board = boardOf({"*...", "....", "...."}, {});
    board.play({Action::Open, {1, 1}});
    board.play({Action::Mark, {2, 2}});
    board.play({Action::Chord, {1, 1}});
    REQUIRE(board.phase() == Phase::Lost);
    CHECK(board.hadWrongFlag({2, 2}));
    CHECK(tileFor(board, {2, 2}) == Tile::WrongFlag);
}

TEST_CASE_FIXTURE(SceneFixture, "records: a game that needed no play sets none") {
    launch(Setup{kBeginner, {StartRule::NoGuess}, 52880});
    click({4, 4});
    think();
    REQUIRE(board().phase() == Phase::Won);
    CHECK(tally().ranked.wins == 1);
    CHECK(tally().best.empty());
    CHECK(headline() == "Won in one click");
}

TEST_CASE_FIXTURE(SceneFixture, "records: help or a restart ends the streak, unless the restart is undone") {
    click(kFirst);
    win();
    key(SDLK_r);
    click(kFirst);
    REQUIRE(tally().streak == 1);
    int streak = 0;
    SUBCASE("a hint") {
        key(SDLK_h);
        think();
        wait(1s);
        clickButton(Command::AcceptHelp);
    }
    SUBCASE("a restart") {
        key(SDLK_r);
        click(kFirst);
    }
    SUBCASE("a restart that is undone") {
        key(SDLK_r);
        undo();
        streak = 1;
    }
    SUBCASE("a visit to another level") {
        key(SDLK_2);
        key(SDLK_1);
        streak = 1;
    }
    const Tally figures = tally();
    CHECK(figures.streak == streak);
    CHECK(figures.ranked.games == 1);
    CHECK(figures.longestStreak == 1);
}

TEST_CASE_FIXTURE(SceneFixture, "records: best times can be cleared and brought back, and the history stays") {
    click(kFirst);
    wait(5s);
    win();
    key(SDLK_s);
    flush();
    choose("Clear best times");
    CHECK(tally().best.empty());
    CHECK(tally().ranked.wins == 1);
    choose("Undo clearing");
    CHECK(tally().best.size() == 1);
}

TEST_CASE_FIXTURE(SceneFixture, "levels: each keeps its own game, also from one run to the next") {
    launchWith("start = opening", board().setup());
    click(kFirst);
    wait(3s);
    const std::string beginner = pictureOf(board());
    key(SDLK_3);
    click(kFirst);
    const std::string expert = pictureOf(board());
    launch(std::nullopt);
    CHECK(pictureOf(board()) == expert);
    key(SDLK_1);
    CHECK(pictureOf(board()) == beginner);
    CHECK(hud().clock == "0:03");
    key(SDLK_3);
    CHECK(pictureOf(board()) == expert);
    CHECK_FALSE(session().isPractice());
}

TEST_CASE_FIXTURE(SceneFixture, "result: Why? shows the board before the fatal move, with the proof") {
    click(kFirst);
    const Cell mine = mineCells().at(0);
    click(mine);
    think();
    wait(1s);
    clickButton(Command::Why);
    CHECK(scene->tileAt(mine) == Tile::Covered);
    CHECK(contains(words().detail, "before your last move"));
    CHECK(layout().resultPanel.empty());  // its verdict speaks of another ring
    clickButton(Command::Dismiss);
    CHECK(scene->tileAt(mine) == Tile::Exploded);
}

TEST_CASE_FIXTURE(SceneFixture, "result: clicks that go on after the end don't press it, nor a double click dig") {
    send(engine::ResizeEvent{{800, 480}});
    click(kFirst);
    const engine::Rect cells = viewport().boardArea();
    click(mineCells().at(0));
    const auto buttons = layout().buttons;
    const engine::Rect again = std::ranges::find(buttons, ButtonLook::Main, &HudButton::look)->area.intersection(cells);
    REQUIRE_FALSE(again.empty());
    for (int count = 0; count < 8; ++count) {
        wait(300ms);
        clickAt(again.centre());
        REQUIRE(board().isOver());
    }
    wait(1s);
    clickAt(again.centre());
    wait(150ms);
    clickAt(again.centre());
    CHECK(board().isUntouched());
}

}  // namespace mines
