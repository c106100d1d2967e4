#include "tests/minesweeper/view/scene_fixture.hpp"

namespace mines {

TEST_CASE_FIXTURE(SceneFixture, "keyboard: a whole game can be won with it") {
    const auto goTo = [&](Cell cell) {
        while (scene->board().cursor() != cell) {
            const Cell from = scene->board().cursor().value();
            if (from.x != cell.x) key(from.x < cell.x ? SDLK_RIGHT : SDLK_LEFT);
            if (from.y != cell.y) key(from.y < cell.y ? SDLK_DOWN : SDLK_UP);
        }
    };
    key(SDLK_SPACE);
    CHECK(board().isUntouched());  // the first key only shows the cursor
    key(SDLK_SPACE);
    for (const Cell mine : mineCells()) {
        goTo(mine);
        key(SDLK_f);
    }
    CHECK(board().minesLeft() == 0);
    const int before = board().safeCellsOpen();
    for (const Cell cell : cellsWhere(board().size(), [&](Cell c) { return board().isOpen(c); })) {
        goTo(cell);
        key(SDLK_c);
    }
    CHECK(board().safeCellsOpen() > before);
    for (const Cell cell : safeCells()) {
        goTo(cell);
        key(SDLK_RETURN);
    }
    CHECK(board().phase() == Phase::Won);
}

TEST_CASE_FIXTURE(SceneFixture, "touch: a tap opens and a long press marks without waiting for the lift") {
    finger(Edge::Press, at({0, 0}));
    wait(scene->schedule().wakeAt.value() - now);
    CHECK(board().cover({0, 0}) == Cover::Flag);
    finger(Edge::Release, at({0, 0}));
    CHECK(board().phase() == Phase::Ready);
    finger(Edge::Press, at(kFirst));
    wait(100ms);
    finger(Edge::Release, at(kFirst));
    CHECK(board().isOpen(kFirst));
}

TEST_CASE_FIXTURE(SceneFixture, "touch: a finger that slides to the next cell or joins a pinch does nothing") {
    finger(Edge::Press, at(kFirst));
    SUBCASE("slide") {
        send(engine::MotionEvent{at({5, 4})});
        wait(1s);
        finger(Edge::Release, at({5, 4}));
    }
    SUBCASE("jump") {
        finger(Edge::Release, at({5, 4}));
    }
    SUBCASE("pinch") {
        send(engine::PinchEvent{at({5, 4})});
    }
    wait(1s);
    CHECK(board().isUntouched());
}

TEST_CASE_FIXTURE(SceneFixture,
                  "touch: a slow mouse click flags only in touch mode - where the switch makes taps flag") {
    const auto slowClick = [&](Cell cell) {
        press(at(cell));
        wait(2s);
        release(at(cell));
    };
    finger(Edge::Press, {});  // having been touched doesn't make the mouse a finger
    finger(Edge::Release, {});
    slowClick(kFirst);
    CHECK(board().isOpen(kFirst));

    toggleSetting("Controls", "Touch mode");
    const auto mines = mineCells();
    slowClick(mines[0]);
    clickButton(Command::Flag);
    click(mines[1]);
    CHECK(board().minesLeft() == 8);
}

TEST_CASE_FIXTURE(SceneFixture, "viewport: on an upright screen the board is turned and arrows follow the screen") {
    launch(Setup{});
    send(engine::ResizeEvent{{720, 1280}});
    CHECK(viewport().shown() == engine::Size{16, 30});
    CHECK(viewport().cellSide() >= 32);
    key(SDLK_DOWN);
    const engine::Point before = at(scene->board().cursor().value());
    key(SDLK_DOWN);
    CHECK(at(scene->board().cursor().value()) == before + engine::Point{0, viewport().cellSide()});
}

TEST_CASE_FIXTURE(SceneFixture, "viewport: a large board zooms about the pointer and pans without digging") {
    launch(Setup{{255, 255, 9000}});
    const Viewport& view = viewport();
    const engine::Point pointer{700, 400};
    const auto under = view.cellAt(pointer);
    const int side = view.cellSide();
    SUBCASE("wheel") {
        send(engine::WheelEvent{pointer, 2});
    }
    SUBCASE("pinch") {
        send(engine::PinchEvent{pointer, {}, 1.4F});
    }
    CHECK(view.cellSide() > side);
    CHECK(view.cellAt(pointer) == under);
    key(SDLK_0);
    CHECK(view.cellSide() == side);
    key(SDLK_MINUS);
    CHECK(view.cellSide() < side);

    const auto grabbed = view.cellAt(pointer);
    press(pointer);
    send(engine::MotionEvent{{300, 600}});
    release({300, 600});
    CHECK(view.cellAt({300, 600}) == grabbed);

    const engine::Rect map = scene->board().view().minimapArea();
    clickAt({map.right() - 1, map.bottom() - 1});
    CHECK(view.cellAt(at({254, 254})) == Cell{254, 254});
    CHECK(board().isUntouched());

    for (int i = 0; i < 60; ++i) key(SDLK_LEFT, Modifier::Control);
    CHECK(scene->board().cursor()->x == 0);
    CHECK(encloses(view.window(), view.areaOf(*scene->board().cursor())));
}

TEST_CASE_FIXTURE(SceneFixture, "viewport: a frame holds only what is visible") {
    launch(Setup{{255, 255, 9000}, {StartRule::Opening}});
    click({127, 127});
    finishAnimation();
    engine::TestScreen screen({1920, 1080});
    CHECK(screen.record([&](engine::Canvas& canvas) { scene->draw(canvas); }).quads.size() < 1200);
}

TEST_CASE_FIXTURE(SceneFixture, "scene: survives a seeded stream of random input") {
    constexpr std::array<SDL_Keycode, 26> kKeys{
        SDLK_r,     SDLK_z, SDLK_p, SDLK_ESCAPE, SDLK_RETURN,    SDLK_SPACE, SDLK_UP,    SDLK_DOWN, SDLK_LEFT,
        SDLK_RIGHT, SDLK_1, SDLK_3, SDLK_9,      SDLK_0,         SDLK_PLUS,  SDLK_MINUS, SDLK_f,    SDLK_c,
        SDLK_s,     SDLK_l, SDLK_t, SDLK_F1,     SDLK_BACKSPACE, SDLK_h,     SDLK_o,     SDLK_a};
    engine::Random random(11);
    engine::TestScreen screen({800, 480});
    send(engine::ResizeEvent{screen.frame.size});
    for (int turn = 0; turn < 6000; ++turn) {
        const engine::Point point{random.below(screen.frame.size.w + 20) - 10,
                                  random.below(screen.frame.size.h + 20) - 10};
        const auto edge = static_cast<Edge>(random.below(2));
        switch (random.below(12)) {
            case 0: send(engine::MotionEvent{point}); break;
            case 1: send(engine::ButtonEvent{static_cast<MouseButton>(random.below(3)), edge, point}); break;
            case 2: finger(edge, point); break;
            case 3:
                send(engine::PinchEvent{
                    point, {random.below(99), -random.below(99)}, static_cast<float>(0.5 + random.fraction())});
                break;
            case 4:
                wait(engine::Millis{random.below(900)});
                scene->step();
                break;
            case 5:
            case 6:
            case 7: clickAt(point); break;
            default: key(kKeys[random.below(kKeys.size())], static_cast<Modifier>(random.below(5) % 3));
        }
        if (turn % 500 == 499)
            send(engine::ResizeEvent{screen.frame.size = {1 + random.below(1300), 1 + random.below(1300)}});
        if (screen.pictures.atlas().isFull()) screen.pictures.clear();
        if (turn % 5 == 0) screen.record([&](engine::Canvas& canvas) { scene->draw(canvas); });
        REQUIRE(viewport().boardSize() == board().size());
    }
    CHECK(contains(log, "game: lost"));
}

}  // namespace mines
