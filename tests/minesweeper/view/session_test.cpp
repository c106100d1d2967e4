#include "game/minesweeper/replay/playback.hpp"
#include "tests/minesweeper/view/scene_fixture.hpp"
#include "tests/support/full_disk.hpp"
#include "tests/support/pages.hpp"

namespace mines {

TEST_CASE_FIXTURE(SceneFixture, "pause: stops the clock and hides the board and the click that returns digs nothing") {
    click(kFirst);
    wait(3s);
    const std::string before = pictureOf(board());
    SUBCASE("P") {
        key(SDLK_p);
    }
    SUBCASE("the button") {
        clickButton(Command::Pause);
    }
    SUBCASE("another window") {
        send(engine::FocusEvent{engine::Focus::Lost});
        send(engine::FocusEvent{engine::Focus::Gained});
    }
    wait(60s);
    finishAnimation();
    CHECK(hud().clock == "0:03");
    CHECK_FALSE(scene->schedule().wakeAt);
    engine::TestScreen screen({1920, 1080});
    for (const engine::Quad& quad : screen.record([&](engine::Canvas& canvas) { scene->draw(canvas); }).quads) {
        CHECK(quad.to != viewport().areaOf(kFirst));
    }
    key(SDLK_f);
    click(mineCells().at(0));
    wait(2s);
    CHECK(pictureOf(board()) == before);
    CHECK(hud().clock == "0:05");
}

TEST_CASE_FIXTURE(SceneFixture, "pause: the menu stops the clock while it is open") {
    click(kFirst);
    key(SDLK_ESCAPE);
    wait(9s);
    key(SDLK_ESCAPE);
    wait(1s);
    CHECK(hud().clock == "0:01");
}

TEST_CASE_FIXTURE(SceneFixture, "undo: a fatal move comes back but the loss stands and there is no record") {
    click(kFirst);
    const std::string before = pictureOf(board());
    click(mineCells().at(0));
    undo();
    CHECK(pictureOf(board()) == before);
    wait(2s);
    CHECK(hud().clock == "0:02");
    launch(std::nullopt);
    key(SDLK_p);
    win();
    CHECK(contains(headline(), "Practice game won"));
    const Tally figures = tally();
    CHECK(figures.ranked.games == 1);
    CHECK(figures.ranked.wins == 0);
    CHECK(figures.practice.games == 0);
    CHECK(figures.best.empty());
}

TEST_CASE_FIXTURE(SceneFixture, "undo: a game restarted by accident comes back and still counts") {
    click(kFirst);
    wait(4s);
    const std::string before = pictureOf(board());
    key(SDLK_r);
    key(SDLK_3);
    wait(10s);
    undo();
    CHECK(pictureOf(board()) == before);
    CHECK(hud().clock == "0:04");
    CHECK(viewport().boardSize() == kBeginner.size());
    win();
    flush();
    CHECK(headline() == "New best time");
    CHECK(hud().result->time == "4.00 s");
}

TEST_CASE_FIXTURE(SceneFixture, "practice: an undone move or a board seen before sets no record") {
    click(kFirst);
    SUBCASE("undo") {
        click(mineCells().at(0), MouseButton::Right);
        undo();
    }
    SUBCASE("retry") {
        key(SDLK_r, Modifier::Shift);
    }
    SUBCASE("a look at a retry") {
        key(SDLK_r, Modifier::Shift);
        click(kFirst);
        undo();
        undo();
    }
    SUBCASE("the same seed in a run between saving and resuming") {
        launch(board().setup());
        click(kFirst);
        key(SDLK_r);
        click({0, 0}, MouseButton::Right);
        for (int i = 0; i < 2; ++i) click({0, 0}, MouseButton::Right);
        launch(std::nullopt);
        key(SDLK_p);
    }
    SUBCASE("the same seed in a later run") {
        launch(board().setup());
        click(kFirst);
    }
    win();
    const Tally figures = tally();
    CHECK(figures.practice.wins == 1);
    CHECK(figures.ranked.games == 0);
    CHECK(figures.best.empty());
    CHECK(contains(headline(), "Practice game won"));
}

TEST_CASE_FIXTURE(SceneFixture, "saving: the game comes back paused and options hold for their own run only") {
    click(kFirst);
    click(mineCells().at(0), MouseButton::Right);
    wait(12s);
    const std::string before = pictureOf(board());
    launch(Setup{kIntermediate});
    CHECK(board().isUntouched());
    launch(std::nullopt);
    CHECK(contains(log, "game: restored\n"));
    CHECK(scene->game().isPaused());
    CHECK(pictureOf(board()) == before);
    CHECK(hud().clock == "0:12");
    key(SDLK_r);
    CHECK(hud().game == "Expert · Pure luck");
    undo();
    flush();
    CHECK(kSettingsFormat.parse(contentsOf(home.settings())).settings == Settings{.welcome = true});

    key(SDLK_r);
    launch(std::nullopt);
    CHECK(pictureOf(board()) == before);  // a restart isn't final until the new game has a move
    key(SDLK_r);
    click({0, 0}, MouseButton::Right);
    launch(std::nullopt);
    CHECK(board().size() == kExpert.size());
}

TEST_CASE_FIXTURE(SceneFixture, "notices: each shows in turn and none hides the board or how the game ended") {
    click(kFirst);
    wait(4s);
    win();
    flush();
    shell().notify("one");
    shell().notify("two");
    for (const char* expected : {"one", "two"}) {
        CHECK(notice() == expected);
        CHECK(contains(headline(), "New best time"));
        engine::checkApart({shell().noticeArea(), layout().resultPanel, viewport().boardArea()}, shell().window());
        wait(1s);
        clickAt(shell().noticeArea().centre());
    }
    CHECK_FALSE(shell().showsNotice());
}

TEST_CASE_FIXTURE(SceneFixture, "undo: its button stays where it is when the result goes") {
    click(kFirst);
    click(mineCells().at(0), MouseButton::Right);
    click(mineCells().at(1));
    const auto buttons = layout().buttons;
    const engine::Point place = std::find_if(buttons.begin(), buttons.end(), [](const HudButton& b) {
                                    return b.command == Command::Undo;
                                })->area.centre();
    clickAt(place);
    clickAt(place);
    CHECK(session().game().moves().size() == 1);
}

TEST_CASE_FIXTURE(SceneFixture, "saving: the disk is never more than two seconds behind") {
    click(kFirst);
    click(mineCells().at(0), MouseButton::Right);
    for (const engine::Instant end = now + 30s; now < end;) {
        wait(scene->schedule().wakeAt.value() - now);
        flush();
    }
    const TestHome crashed;
    std::filesystem::copy(home.root, crashed.root, std::filesystem::copy_options::recursive);
    const Attempt saved = Profile(crashed.folders(), {}, [] {}).loadGame().value().attempt;
    CHECK(pictureOf(saved.game.board()) == pictureOf(board()));
    CHECK(saved.game.clock().elapsed({}) >= 28s);
}

TEST_CASE_FIXTURE(SceneFixture, "menus: what is changed there is kept") {
    click(kFirst);
    openSettings("Rules");
    choose("Protect flags");
    choose("Look and sound");
    choose("Theme");
    choose("Animations");
    key(SDLK_ESCAPE);
    choose("Change");
    choose("Custom board");
    for (const SDL_Keycode code : {SDLK_1, SDLK_2, SDLK_RETURN, SDLK_5, SDLK_RETURN, SDLK_9, SDLK_9}) key(code);
    CHECK(rowOf("Mines").item.detail == "1 to 59");
    choose("Play this board");
    CHECK(board().setup().board == BoardSpec{12, 5, 59});
    launch(std::nullopt);
    CHECK(profile->loadSettings() == Settings{.board = {12, 5, 59},
                                              .rules = {.flags = Flags::Protected},
                                              .theme = "light",
                                              .animations = false,
                                              .welcome = true,
                                              .customBoard = {12, 5, 59}});
}

TEST_CASE_FIXTURE(SceneFixture, "menus: every page fits every screen") {
    click(kFirst);
    win();
    const auto openMenu = [&] {
        while (isCovered()) key(SDLK_ESCAPE);
        shell().menu().close();
        while (!shell().menu().isOpen()) key(SDLK_ESCAPE);
    };
    const auto awaitPage = [&] {
        flush();
        think();
    };
    for (const engine::Size size : kScreenSizes) {
        send(engine::ResizeEvent{size});
        std::string pages;
        const auto openReplays = [&] {
            openMenu();
            key(SDLK_s);
            choose("Replays");
        };
        std::set<std::string> titles = PageCrawler(shell(), openReplays, awaitPage).run();
        titles.merge(PageCrawler(shell(), openMenu, awaitPage).run());
        for (const std::string& title : titles) pages += title + ", ";
        CHECK(pages ==
              "A key, All levels, Analyse, Choose a puzzle, Custom board, Daily boards, Drills, Endless, Files, "
              "Filter, How to play: Analyse, How to play: Gamepad, How to play: Hints, How to play: Keys, How to play: "
              "Mouse, How to play: Puzzles, How to play: Replays, How to play: The game, How to play: Touch, Import, "
              "Keys, Language, Learn, Level: Fair guesses, Level: No-guess, Level: Opening start, Level: Pure luck, "
              "Level: Safe start, Manage, Minesweeper, Mix your own rules, Open a board, Puzzles, Replays, Settings: "
              "Comfort, Settings: Controls, Settings: Look and sound, Settings: Other, Settings: Rules, Your games, ");
    }
}

TEST_CASE_FIXTURE(SceneFixture, "menus: the longest names of rules fit wherever they show") {
    for (const StartRule start : {StartRule::Opening, StartRule::NoGuess}) {
        Rules rules{.start = start, .obviousMines = ObviousMines::Flagged, .guessing = Guessing::Strict};
        if (start == StartRule::NoGuess) rules.grade = Grade::Medium;
        launch(Setup{kIntermediate, rules, 1});
        send(engine::ResizeEvent{kScreenSizes[0]});
        checkFits(shell());
        key(SDLK_ESCAPE);
        checkFits(shell());
        for (const char* page : {"Your games", "All levels"}) {
            choose(page);
            flush();
            think();
            checkFits(shell());
        }
    }
}

TEST_CASE_FIXTURE(SceneFixture, "saving: on a full disk a sign stays, and all is written once there is room") {
    flush();
    std::optional<FullDisk> full(std::in_place);
    click(kFirst);
    win();
    const GameId won = session().gameId();
    key(SDLK_r);
    click(kFirst);
    wait(1s);
    flush();
    click(mineCells().at(0), MouseButton::Right);
    const std::string playing = pictureOf(board());
    full.reset();
    CHECK_FALSE(shell().showsNotice());
    CHECK(shell().showsUnsavedSign());
    CHECK(shell().schedule().wakeAt);

    launch(std::nullopt);
    CHECK_FALSE(shell().showsUnsavedSign());
    CHECK(pictureOf(board()) == playing);
    CHECK(tally().ranked.wins == 1);
    CHECK(summarise(LibraryProbe(home).replay(won)).phase == Phase::Won);
}

TEST_CASE_FIXTURE(SceneFixture, "saving: quitting with the disk still full says so") {
    flush();
    {
        const FullDisk full;
        click(kFirst);
        quit();
    }
    CHECK(contains(warnings, "not everything was saved: "));
}

TEST_CASE_FIXTURE(SceneFixture, "feedback: sound is off until asked for and animations can be switched off") {
    click(kFirst);
    CHECK(sounds == 0);
    flush();
    writeFile(home.settings(), "sound = on\nanimations = off\n");
    launch(board().setup());
    click(kFirst);
    click(mineCells().at(0));
    CHECK(sounds == 2);
    CHECK_FALSE(scene->schedule().stepping);
    CHECK(scene->tileAt(mineCells().at(9)) == Tile::Mine);
}

TEST_CASE("game: a chord can't take back a right click that was never counted") {
    Game game(boardOf({"*..", "..*"}, {}));
    game.play({std::nullopt, {.right = 1}}, {});
    game.play({Move{Action::Open, {1, 0}}, {.left = 1}}, {});
    game.play({std::nullopt, {.right = -1, .chord = 1}}, {});
    CHECK(game.clicks().right == 0);
}

}  // namespace mines
