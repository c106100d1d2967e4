#include "game/common/ui/name_editor.hpp"
#include "game/village/profile/saved_game.hpp"
#include "game/village/view/game_screen.hpp"
#include "game/village/view/report.hpp"
#include "tests/support/full_disk.hpp"
#include "tests/support/scene_driver.hpp"
#include "tests/village/worlds.hpp"

namespace village {
namespace {

struct VillageFixture : SceneDriver<GameScreen, Profile> {
    VillageFixture() { launch(Roster(1, 1, Mind::Easy)); }

    void launch(std::optional<Roster> roster = {}) {
        relaunch();
        scene = &shell->push<GameScreen>(Launch{std::move(roster), 1}, *profile, *shell, *this);
        send(engine::ResizeEvent{{800, 480}});
    }
    void press(Spot spot) {
        REQUIRE_FALSE(scene->layout().areaOf(spot).empty());
        click(scene->layout().areaOf(spot));
    }
    void press(Command command) { press(Spot::of(command)); }
    /// Without watching what follows.
    void endTurn() {
        key(SDLK_SPACE);
        if (scene->moment() == Moment::Show) key(SDLK_SPACE);
    }
    const World& world() const { return scene->world(); }
};

}  // namespace

TEST_CASE_FIXTURE(VillageFixture, "village scene: the window's keys work while a name is typed") {
    launch();
    choose("Ashford");
    choose("Name");
    key(SDLK_F11);
    key(SDLK_RETURN, engine::Modifier::Alt);
    key(SDLK_q);
    CHECK(fullscreenToggles == 2);
    CHECK(typing);
    CHECK_FALSE(closed);
    key(SDLK_q, engine::Modifier::Control);
    CHECK(closed);
}

TEST_CASE_FIXTURE(VillageFixture,
                  "village scene: Esc leaves the blueprints, and a stray Space chooses nothing in the menu") {
    key(SDLK_5);
    key(SDLK_ESCAPE);
    CHECK_FALSE(shell->menu().isOpen());
    key(SDLK_ESCAPE);
    key(SDLK_SPACE);
    CHECK(shell->menu().page().title == "Village War");
}

TEST_CASE_FIXTURE(VillageFixture, "village scene: a short game can be gone back to as well") {
    key(SDLK_SPACE);
    const World before = world();
    key(SDLK_r);
    key(SDLK_SPACE);
    key(SDLK_c);
    CHECK(world() == before);
}

TEST_CASE_FIXTURE(VillageFixture, "village scene: the set-up page sets numbers, names, colours and difficulty") {
    launch();
    click(row("Humans").more);
    click(row("Computers").less);
    choose("Brackley");
    choose("Hard");
    click(row("Colour").less);
    choose("Name");
    CHECK(typing);
    click(common::NameEditor::keysIn({800, 480}).all[0].area);
    for (const char* text : {"ü", "x", "\n"}) send(engine::TextEvent{text});
    key(SDLK_BACKSPACE);
    key(SDLK_RETURN);
    CHECK_FALSE(typing);
    key(SDLK_ESCAPE);
    choose("Start the game");
    key(SDLK_u);  // there is nothing to go back to
    REQUIRE(world().seats() == 3);
    CHECK(world().villages[2].owner == Player{"Qü", Colour::Blue, Mind::Hard});
    CHECK(world().villages[0].owner.colour == Colour::Red);
}

TEST_CASE_FIXTURE(VillageFixture, "village scene: a gamepad types a name, and can leave without one") {
    using enum engine::PadButton;
    const auto push = [&](std::initializer_list<engine::PadButton> buttons) {
        for (const engine::PadButton button : buttons) {
            for (const engine::Edge edge : {engine::Edge::Press, engine::Edge::Release})
                send(engine::PadEvent{button, edge});
        }
    };
    launch();
    choose("Brackley");
    choose("Name");
    push({A, Up, Left, Right, Right, A, Down, Left, A, A, X, Down, Down, Down, Right, Right, Right, A});
    CHECK_FALSE(typing);
    choose("Name");
    push({A, A, B});
    CHECK_FALSE(typing);
    key(SDLK_ESCAPE);
    choose("Start the game");
    CHECK(world().villages[1].owner.name == "Ea");
}

TEST_CASE_FIXTURE(VillageFixture, "village scene: orders by mouse can be undone until the turn ends") {
    const World start = world();
    press({Part::Plot, 5});
    press({Part::Blueprint, static_cast<int>(BuildingKind::Stable)});
    press(Command::Train);
    press({Part::TrainOne, 1});
    press({Part::Landmark, 1});
    press({Part::Slider, 0});
    press({Part::More, 0});
    press(Command::Send);
    CHECK(world().armies.at(0).troops == Troops{3, 1, 0});
    for (int order = 0; order < 3; ++order) press(Command::Undo);
    CHECK(world() == start);

    key(SDLK_s);
    press(Command::EndTurn);
    CHECK(scene->schedule().stepping);
    steps(100);
    CHECK_FALSE(scene->schedule().stepping);
    const World next = world();
    press(Command::Undo);
    CHECK(world() == next);
    CHECK(next.round == 2);
}

TEST_CASE_FIXTURE(VillageFixture, "village scene: a game resumes, and a restart can be undone and loses no save") {
    key(SDLK_1);
    key(SDLK_SPACE);
    const World played = world();
    key(SDLK_r);
    CHECK(world().round == 1);
    key(SDLK_u);
    CHECK(world() == played);
    key(SDLK_r);
    launch();
    CHECK(world() == played);
    CHECK_FALSE(shell->menu().isOpen());
}

TEST_CASE_FIXTURE(VillageFixture, "village scene: a restart that is noticed too late loses no game") {
    for (int turn = 0; turn < 4; ++turn) endTurn();
    const World played = world();
    for (const SDL_Keycode slip : {SDLK_r, SDLK_1, SDLK_SPACE, SDLK_r}) key(slip);
    launch();
    key(SDLK_c);
    CHECK(world() == played);
}

TEST_CASE_FIXTURE(VillageFixture, "village scene: a damaged save is reported and kept") {
    writeFile(home.save(), "village-war-save 1\nworld 1");
    launch();
    CHECK(contains(shell->notice(), "1.save"));
    CHECK(contentsOf(home.save() += ".damaged-1") == "village-war-save 1\nworld 1");
}

TEST_CASE_FIXTURE(VillageFixture,
                  "village scene: humans hand over, a surrender ends it, and the players are remembered") {
    launch(Roster(2, 0, Mind::Easy));
    key(SDLK_SPACE);
    CHECK(scene->moment() == Moment::Handover);
    key(SDLK_1);
    CHECK(world().mine().buildings[0].level == 1);
    press({Part::Handover});
    key(SDLK_ESCAPE);
    choose("Surrender");
    choose("Surrender");
    CHECK(lastBlowOf(world()) == "Brackley surrendered.");
    press({Part::Handover});
    CHECK(scene->moment() == Moment::Ending);
    CHECK(endingOf(world()).english == "Victory! Ashford wins in round 1");
    launch();
    CHECK(shell->menu().page().title == "New game");
    CHECK(Roster(world()).humans() == 2);
}

TEST_CASE_FIXTURE(VillageFixture,
                  "village scene: tips leave the map its size, stay a turn at most, and come in a first game only") {
    const engine::Rect map = scene->layout().map;
    for (int turn = 0; turn < 8; ++turn) {
        CHECK(scene->moment() == Moment::OrdersWithPrompt);
        endTurn();
    }
    CHECK(scene->moment() == Moment::Orders);
    CHECK(scene->layout().map == map);
    launch(Roster(1, 1, Mind::Easy));
    CHECK(scene->moment() == Moment::Orders);
}

TEST_CASE_FIXTURE(VillageFixture, "village scene: a second human reads the goal, and nobody hands over to themselves") {
    launch(Roster(2, 0, Mind::Easy));
    press({Part::NextPrompt});
    endTurn();
    press({Part::Handover});
    CHECK(scene->prompts().isFirst());
    endTurn();
    CHECK(world().round == 2);
    CHECK(world().current == 1);
    CHECK(scene->moment() == Moment::OrdersWithPrompt);
}

TEST_CASE_FIXTURE(VillageFixture, "village scene: a double press doesn't spend the second of two turns in a row") {
    launch(Roster(2, 0, Mind::Easy));
    endTurn();
    press({Part::Handover});
    for (int press = 0; press < 3; ++press) shell->handle(engine::KeyEvent{SDLK_SPACE}, now += 150ms);
    CHECK(world().round == 2);
    CHECK(world().current == 1);
    endTurn();
    CHECK(world().current == 0);
}

TEST_CASE_FIXTURE(VillageFixture, "village scene: a double Space ends one turn, with or without the show") {
    for (const bool animations : {false, true}) {
        profile->set(&Settings::animations, animations);
        const int round = world().round;
        now += 1s;
        for (int press = 0; press < 2; ++press) shell->handle(engine::KeyEvent{SDLK_SPACE}, now += 150ms);
        CHECK(world().round == round + 1);
    }
}

TEST_CASE("village tips: they move on as the player does what they say") {
    Prompts prompts;
    const std::vector<Order> orders{Upgrade{}, Upgrade{}, Train{}, EndTurn{}, Send{}, Send{}, Build{}, Send{}};
    for (const Order& order : orders) {
        REQUIRE_FALSE(prompts.isDone());
        prompts.notice(order);
    }
    CHECK(prompts.isDone());
}

TEST_CASE_FIXTURE(VillageFixture, "village scene: a battle is seen and heard before the report tells of it") {
    press({Part::Landmark, 3});
    press(Command::Send);
    while (world().news.empty() || !concernsAHuman(world(), world().news.back())) {
        steps(1000);
        key(SDLK_SPACE);
    }
    while (scene->show().isOn() && scene->show().act().kind != Act::Kind::Battle) steps(1);
    REQUIRE(scene->moment() == Moment::Show);
    sounds = 0;
    steps(scene->show().act().steps() - 1);
    CHECK(sounds > 1);
    key(SDLK_SPACE);
    CHECK_FALSE(scene->schedule().stepping);
}

TEST_CASE("village layout: nothing to click overlaps, at any size or number of players") {
    for (const engine::Size window : {engine::Size{800, 480}, {720, 1280}, {1920, 1080}, {3840, 2160}}) {
        for (int players = 2; players <= 8; ++players) {
            const World world = freshWorld(players, MapKind::Frontier);
            const OrderDraft draft{.tab = static_cast<Tab>(players - 2)};
            std::vector<engine::Rect> areas;
            for (const auto& each : Layout(window, world, draft, Moment::Orders).spots.all) areas.push_back(each.area);
            engine::checkApart(areas, window);
        }
    }
}

TEST_CASE_FIXTURE(VillageFixture, "village scene: every page fits every screen") {
    CHECK(checkEveryPage() == std::set<std::string>{"How to play: War", "How to play: Battles", "How to play: Frontier",
                                                    "How to play: Troops", "How to play: Buildings",
                                                    "How to play: Keys", "Language", "New game", "Player 1", "Player 2",
                                                    "Report", "Settings", "Surrender?", "Village War", "Keys",
                                                    "A key"});
}

TEST_CASE_FIXTURE(VillageFixture, "village scene: each tab and the report fit, all through a war") {
    launch(Roster(1, 3, Mind::Hard));
    for (int turn = 0; turn < 60 && !isFinished(world()); ++turn) {
        send(engine::ResizeEvent{kScreenSizes[turn % 2]});
        for (const SDL_Keycode shortcut :
             {SDLK_b, SDLK_7, SDLK_t, SDLK_1, SDLK_m, SDLK_d, SDLK_a, SDLK_l, SDLK_RIGHT, SDLK_ESCAPE, SDLK_SPACE}) {
            key(shortcut);
            checkFits(*shell);
        }
        for (; scene->show().isOn(); steps(70)) checkFits(*shell);
    }
    CHECK(world().round > 10);
}

TEST_CASE_FIXTURE(VillageFixture, "village scene: a disk that fills at round 3 and is freed at round 9 loses nothing") {
    const auto playUntil = [&](int round) {
        while (world().round < round) endTurn();
        profile->flush();
    };
    playUntil(3);
    {
        const FullDisk full;
        playUntil(9);
    }
    CHECK(shell->showsUnsavedSign());
    launch();
    CHECK(world().round == 9);
    CHECK_FALSE(contains(warnings, "not everything was saved"));
}

TEST_CASE_FIXTURE(VillageFixture, "village scene: the released save and settings open, and the game goes on") {
    profile->flush();
    writeFile(home.save(), fixture("village-v1.village"));
    writeFile(home.settings(), fixture("village-v1.ini"));
    launch();
    const World saved = world();
    endTurn();
    launch();
    CHECK(world().seed == saved.seed);
    CHECK(world().turn > saved.turn);
    CHECK(warnings.empty());
}

TEST_CASE_FIXTURE(VillageFixture, "village scene: settings.ini moves an action to other keys") {
    profile->flush();
    writeFile(home.folders().config / "settings.ini", "key-end-turn = e\n");
    launch(Roster(1, 1, Mind::Easy));
    key(SDLK_SPACE);
    CHECK(world().round == 1);
    key(SDLK_e);
    CHECK(world().round == 2);
}

TEST_CASE_FIXTURE(VillageFixture, "village scene: each human keeps a target of their own") {
    launch(Roster(2, 0, Mind::Easy));
    press({Part::Landmark, 3});
    endTurn();
    press({Part::Handover});
    CHECK(scene->draft().target == 0);
    while (world().current == 1) endTurn();
    CHECK(scene->draft().target == 3);
}

TEST_CASE_FIXTURE(VillageFixture, "village scene: a game that is taken up again doesn't begin the tips anew") {
    for (int turn = 0; turn < 3; ++turn) endTurn();
    const std::string tip = scene->prompts().text();
    launch();
    CHECK(scene->prompts().text() == tip);
}

}  // namespace village
