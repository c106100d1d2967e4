#include "tests/minesweeper/view/scene_fixture.hpp"

namespace mines {

TEST_CASE_FIXTURE(SceneFixture, "scene: a held button shows the cell pressed and the release opens it") {
    press(at({0, 0}));
    CHECK(scene->tileAt({0, 0}) == Tile::Pressed);
    CHECK(hud().face == Face::Tense);
    send(engine::MotionEvent{at(kFirst)});
    CHECK(scene->tileAt({0, 0}) == Tile::Covered);
    CHECK(scene->tileAt(kFirst) == Tile::Pressed);
    CHECK(board().phase() == Phase::Ready);
    release(at(kFirst));
    CHECK(scene->tileAt(kFirst) == Tile::Blank);
    CHECK(board().field() == layMines(board().setup(), kFirst));
    CHECK(contains(log, "game: started\n"));
}

TEST_CASE_FIXTURE(SceneFixture, "scene: a press that ends outside the window or in a loss of focus opens nothing") {
    for (const engine::Point outside : {engine::Point{-40, 500}, {0, 500}, {1919, 500}, {900, 1079}}) {
        press(at(kFirst));
        release(outside);
    }
    press(at(kFirst));
    send(engine::FocusEvent{engine::Focus::Lost});
    CHECK(scene->tileAt(kFirst) == Tile::Covered);
    release(at(kFirst));
    CHECK(board().isUntouched());
}

TEST_CASE_FIXTURE(SceneFixture, "scene: every way to chord opens the neighbours and leaves nothing pressed") {
    const Cell number = prepareChord();
    const int open = board().safeCellsOpen();
    const auto both = [&](MouseButton first, MouseButton second) {
        press(at(number), first);
        press(at(number), second);
        CHECK_FALSE(cellsWhere(board().size(), [&](Cell c) { return scene->tileAt(c) == Tile::Pressed; }).empty());
        release(at(number), MouseButton::Right);
        release(at(number), MouseButton::Left);
    };
    SUBCASE("left click") {
        click(number);
    }
    SUBCASE("middle click") {
        click(number, MouseButton::Middle);
    }
    SUBCASE("left then right") {
        both(MouseButton::Left, MouseButton::Right);
    }
    SUBCASE("right then left") {
        both(MouseButton::Right, MouseButton::Left);
    }
    CHECK(board().safeCellsOpen() > open);
    CHECK(session().game().clicks() == Clicks{1, 10, 1});
    CHECK(cellsWhere(board().size(), [&](Cell c) { return scene->tileAt(c) == Tile::Pressed; }).empty());
}

TEST_CASE_FIXTURE(SceneFixture, "scene: a loss shows the explosion and the mines and the wrong flags") {
    click(kFirst);
    const auto mines = mineCells();
    const Cell safe = safeCells().at(0);
    click(mines[0], MouseButton::Right);
    click(safe, MouseButton::Right);
    click(mines[1]);
    CHECK(scene->tileAt(mines[1]) == Tile::Exploded);

    const std::string lost = pictureOf(board());
    REQUIRE(scene->schedule().stepping);
    win();  // during the animation
    CHECK(pictureOf(board()) == lost);

    finishAnimation();
    CHECK(scene->tileAt(mines[0]) == Tile::Flag);
    CHECK(scene->tileAt(mines[2]) == Tile::Mine);
    CHECK(scene->tileAt(safe) == Tile::WrongFlag);
    CHECK(hud().face == Face::Dead);
    CHECK(contains(log, "game: lost\n"));
    CHECK(!contains(log, "game: won"));
}

TEST_CASE_FIXTURE(SceneFixture, "scene: a win flags the mines and shows hundredths") {
    click(kFirst);
    wait(67'429ms);
    CHECK(hud().clock == "1:07");
    win();
    wait(5s);
    finishAnimation();
    CHECK(hud().clock == "1:07.42");
    CHECK(hud().face == Face::Cool);
    CHECK(hud().minesLeft == 0);
    for (const Cell mine : mineCells()) CHECK(scene->tileAt(mine) == Tile::Flag);
    CHECK(contains(log, "game: won\n"));
}

TEST_CASE_FIXTURE(SceneFixture, "scene: a loss on the first click offers a safe start") {
    launch(Setup{{9, 9, 80}, {}, 1});
    click(kFirst);
    REQUIRE(board().phase() == Phase::Lost);
    CHECK(contains(headline(), "even the first click can hit a mine"));
    wait(1s);
    clickButton(Command::StartSafely);
    wait(1s);
    click(kFirst);
    CHECK(board().phase() == Phase::Won);
}

TEST_CASE_FIXTURE(SceneFixture, "scene: a restart takes the next seed and drops a held press") {
    click(kFirst);
    press(at({0, 0}));
    SUBCASE("R") {
        key(SDLK_r);
    }
    SUBCASE("F2") {
        key(SDLK_F2);
    }
    SUBCASE("the face") {
        clickAt(layout().face.centre());
    }
    SUBCASE("the button") {
        clickButton(Command::Restart);
    }
    release(at({0, 0}));
    CHECK(board().isUntouched());
    CHECK(board().setup().seed == 8);
    CHECK(hud().clock == "0:00");
}

TEST_CASE_FIXTURE(SceneFixture, "scene: Shift+R gives the same mines wherever the next click is") {
    click(kFirst);
    const Cell mine = mineCells().at(0);
    key(SDLK_r, Modifier::Shift);
    CHECK(board().isUntouched());
    CHECK(session().game().knownStart() == kFirst);
    click(mine);
    CHECK(board().phase() == Phase::Lost);
}

TEST_CASE_FIXTURE(SceneFixture, "scene: keys and the HUD change the level and the start rule") {
    for (const auto& [code, level] : {std::pair{SDLK_2, kIntermediate}, {SDLK_3, kExpert}, {SDLK_1, kBeginner}}) {
        key(code);
        CHECK(board().setup().board == level);
    }
    clickButton(Command::ChooseGame);
    choose("Expert");
    choose("Safe start");
    choose("Play");
    CHECK(hud().game == "Expert · Safe start");
    CHECK(board().isUntouched());
}

TEST_CASE_FIXTURE(SceneFixture, "scene: a double click in a menu doesn't dig the board behind it") {
    openSettings("Look and sound");
    wait(1s);
    const engine::Point row = rowOf("Back to the board").area.origin() + engine::Point{5, 5};
    clickAt(row);
    wait(150ms);
    clickAt(row);
    CHECK(board().isUntouched());
    wait(1s);
    clickAt(row);
    CHECK_FALSE(board().isUntouched());
}

TEST_CASE_FIXTURE(SceneFixture, "scene: choosing the level that is being played keeps the game") {
    click(kFirst);
    key(SDLK_l);
    choose("Beginner");
    choose("Play");
    CHECK(board().phase() == Phase::Playing);
    CHECK_FALSE(shell().menu().isOpen());
}

TEST_CASE_FIXTURE(SceneFixture, "scene: Alt+Enter toggles fullscreen, and neither opens a cell nor chooses a row") {
    key(SDLK_RIGHT);
    key(SDLK_RETURN, Modifier::Alt);
    CHECK(board().isUntouched());
    key(SDLK_ESCAPE);
    key(SDLK_RETURN, Modifier::Alt);
    CHECK(shell().menu().isOpen());
    CHECK(fullscreenToggles == 2);
}

TEST_CASE_FIXTURE(SceneFixture, "scene: F11 and Q reach the window and so does the Quit button") {
    key(SDLK_F11);
    send(engine::KeyEvent{SDLK_F11, Modifier::None, true});
    CHECK(fullscreenToggles == 1);
    SUBCASE("key") {
        key(SDLK_q);
    }
    SUBCASE("button") {
        clickButton(Command::Menu);
        choose("Quit");
    }
    CHECK(closed);
}

TEST_CASE_FIXTURE(SceneFixture, "scene: it sleeps until the first click and then wakes once a second") {
    CHECK_FALSE(scene->schedule().stepping);
    CHECK_FALSE(scene->schedule().wakeAt);
    click(kFirst);
    finishAnimation();
    wait(1300ms);
    CHECK(scene->schedule().wakeAt == now + 700ms);
}

TEST_CASE_FIXTURE(SceneFixture, "scene: the log gives the board's place in window points") {
    send(engine::ResizeEvent{{3840, 2160}, 2, 2});
    const engine::Rect corner = viewport().areaOf({0, 0});
    CHECK(contains(log, "board: x=" + std::to_string((corner.x + 1) / 2) + " y=" + std::to_string((corner.y + 1) / 2)));
}

TEST_CASE_FIXTURE(SceneFixture, "scene: the largest sprites and text fit a 2048 pixel atlas") {
    engine::TestScreen screen({3840, 2160});
    launch(Setup{{3, 3, 1}, {StartRule::Safe}, 1});
    send(engine::ResizeEvent{screen.frame.size});
    REQUIRE(viewport().cellSide() == Viewport::kLargestCell);
    click({0, 0});
    win();
    screen.record([&](engine::Canvas& canvas) { scene->draw(canvas); });
    CHECK(screen.pictures.atlas().surface().w == 2048);
    CHECK_FALSE(screen.pictures.atlas().isFull());
}

}  // namespace mines
