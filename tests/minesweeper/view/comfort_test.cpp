// The player's own keys, pace and sight.
#include "game/common/ui/keys_page.hpp"
#include "tests/minesweeper/view/scene_fixture.hpp"
#include "tests/support/pages.hpp"

namespace mines {
namespace {

struct ComfortFixture : SceneFixture {
    ComfortFixture() = default;
    ComfortFixture(const ComfortFixture&) = delete;
    ComfortFixture& operator=(const ComfortFixture&) = delete;
    ~ComfortFixture() override {
        common::useKeys({});
        common::Scale::setLarge(false);
    }

    void launchWithLines(const std::string& lines) { launchWith(lines, Setup{kBeginner, {StartRule::Opening}, 7}); }

    void openAction(const std::string& title) {
        openSettings("Comfort");
        choose("Keys");
        const auto shows = [&] {
            return std::ranges::any_of(shell().menu().page().rows,
                                       [&](const auto& row) { return row.item.label == title; });
        };
        for (int page = 0; page < 20 && !shows(); ++page) key(SDLK_PAGEDOWN);
        choose(title);
    }
};

TEST_CASE_FIXTURE(ComfortFixture, "keys: settings.ini gives an action several, and its button shows the first") {
    launchWithLines("Key_Restart = X , Ctrl+N\r\nkey-quit = none\n");
    CHECK(notices.empty());
    CHECK(gameKeys().faceOf(Command::Restart).key == "X");
    key(SDLK_r);
    key(SDLK_q);
    CHECK(board().setup().seed == 7);
    CHECK_FALSE(closed);
    key(SDLK_x);
    key(SDLK_n, Modifier::Control);
    pad(engine::PadButton::Back);
    CHECK(board().setup().seed == 10);
}

TEST_CASE_FIXTURE(ComfortFixture, "keys: a faulty line and a clash are named, and a chosen key beats a usual one") {
    launchWithLines("key-restrat = x\nkey-odds = banana\nkey-restart = h\nkey-pause = z\nkey-undo = z\n");
    CHECK(contains(notices, "'key-restrat': there is no such action"));
    CHECK(contains(notices, "'key-odds': there is no key 'banana'"));
    CHECK(contains(notices, "H is now the key for “New game”, and no longer for “Hint”."));
    CHECK(contains(notices, "Z was chosen for several actions, and only one of them gets it: “Undo”, “Pause”."));
    CHECK(gameKeys().faceOf(Command::Hint).key.empty());
    CHECK(gameKeys().faceOf(Command::Odds).key == "O");
}

TEST_CASE_FIXTURE(ComfortFixture, "keys: a set moves the cursor beside the arrows, and what it takes moves to Shift") {
    launchWithLines("key-set = hjkl");
    CHECK(notices.empty());
    for (const SDL_Keycode code : {SDLK_h, SDLK_h, SDLK_j, SDLK_j, SDLK_LEFT, SDLK_k}) key(code);
    CHECK(scene->board().cursor() == Cell{2, 5});
    CHECK_FALSE(session().isPractice());
    CHECK(gameKeys().faceOf(Command::Hint).key == "Shift+H");
    key(SDLK_h, Modifier::Shift);
    CHECK(assistant().hint());
}

TEST_CASE_FIXTURE(ComfortFixture,
                  "keys: they are chosen on the page, are kept, and one step brings the usual ones back") {
    openAction("New game");
    choose("Change the key");
    key(SDLK_LSHIFT);
    key(SDLK_q);
    CHECK_FALSE(closed);
    choose("Add a key");
    key(SDLK_HASH);
    send(engine::ResizeEvent{kScreenSizes[0]});
    checkFits(shell());
    key(SDLK_ESCAPE);
    checkFits(shell());
    launch({});
    CHECK(contains(contentsOf(home.settings()), "key-restart = q, hash"));
    CHECK(gameKeys().commandFor(engine::KeyEvent{SDLK_HASH}) == Command::BackToGame);

    shell().dismissNotice();
    openSettings("Comfort");
    choose("Keys");
    choose("Bring back the usual keys");
    launch({});
    CHECK(gameKeys().faceOf(Command::Restart).key == "R");
}

TEST_CASE("keys: adding one to an action takes no key but that one from the others") {
    const common::KeyPlan plan = keyPlan();
    const common::KeyLayout usual(plan, {});
    const common::Trigger added(SDLK_F15);
    for (const common::KeyAction& action : plan.actions) {
        INFO(action.name);
        const common::KeyLayout layout(plan, {{action.name, usual.choiceAdding(added, action.name)}});
        CHECK(layout.clashes().empty());
        for (const common::KeyTable& table : plan.screens) {
            for (auto [name, expected] : table) {
                const auto found = layout.triggersOf(name, expected);
                if (name == action.name) expected.push_back(added);
                CHECK(found == expected);
            }
        }
    }
    const common::KeyLayout taking(plan, {{"pause", "Default , h"}});
    CHECK(taking.keysFor("hint", plan).empty());
    CHECK(taking.choiceAdding(added, "pause") == "default, h, f15");
}

TEST_CASE_FIXTURE(SceneFixture, "keys: a letter that speech has is still a letter in a code") {
    launchWith("key-speech = x\n", {});
    key(SDLK_o, Modifier::Control);
    key(SDLK_x);
    CHECK_FALSE(contains(log, "say:"));
    CHECK(std::get<common::ActionControl>(rowOf("Delete").item.control).run);
    launchWith("", {});
}

TEST_CASE("keys: every one in every table belongs to an action, and reads back as it is written") {
    common::KeyPlan plan = keyPlan();
    for (const common::KeyTable& table : plan.screens) {
        for (const auto& [action, triggers] : table) {
            if (!common::namesOf(triggers).empty())
                CHECK(std::ranges::count(plan.actions, action, &common::KeyAction::name) == 1);
        }
    }
    for (const common::KeyAction& action : plan.actions) {
        const auto keys = common::KeyLayout().keysFor(action.name, plan);
        CHECK(common::parseKeys(notationOf(keys)) == keys);
        CHECK(common::KeyLayout(plan, {{action.name, notationOf(keys)}}).problems().empty());
    }
}

TEST_CASE_FIXTURE(ComfortFixture, "comfort: the long press, the clock and the cursor follow their settings") {
    launchWithLines("long-press = 1000\nclock = off\nwrap-cursor = on\n");
    finger(Edge::Press, at({0, 0}));
    wait(900ms);
    CHECK(board().cover({0, 0}) == Cover::Plain);
    wait(100ms);
    CHECK(board().cover({0, 0}) == Cover::Flag);
    finger(Edge::Release, at({0, 0}));

    key(SDLK_LEFT);
    key(SDLK_LEFT);
    CHECK(scene->board().cursor() == Cell{8, 0});

    click(kFirst);
    wait(3s);
    CHECK(hud().clock.empty());
    win();
    CHECK(hud().clock == "0:03.00");
}

TEST_CASE_FIXTURE(ComfortFixture, "keys: an open page keeps its own, whatever they were chosen for") {
    launchWithLines("key-quit = enter\nkey-fullscreen = down\nkey-expert = tab\n");
    while (shell().showsNotice()) shell().dismissNotice();
    key(SDLK_l);
    key(SDLK_TAB);
    CHECK_FALSE(std::get<common::RadioControl>(rowOf("Expert").item.control).chosen);
    key(SDLK_DOWN);
    key(SDLK_RETURN);
    CHECK(fullscreenToggles == 0);
    CHECK_FALSE(closed);
    shell().menu().close();
    wait(1s);
    key(SDLK_RETURN);
    CHECK(closed);
}

TEST_CASE_FIXTURE(ComfortFixture, "keys: Esc opens the menu and goes back unless it has another job") {
    launchWithLines("key-menu = none\nkey-back = none\n");
    CHECK(puzzleKeys().binds(SDLK_ESCAPE, Command::Back));
    key(SDLK_ESCAPE);
    CHECK(shell().menu().isOpen());
    launchWithLines("key-menu = x\nkey-pause = esc\n");
    CHECK_FALSE(gameKeys().binds(SDLK_ESCAPE, Command::Menu));
}

TEST_CASE_FIXTURE(ComfortFixture, "keys: the page of puzzles has none that can't be changed") {
    key(SDLK_ESCAPE);
    choose("Puzzles");
    CHECK(std::get<common::ActionControl>(rowOf("Endless").item.control).key == "");
    key(SDLK_e);
    CHECK(shell().menu().page().title == "Puzzles");
}

TEST_CASE_FIXTURE(ComfortFixture, "comfort: with the clock off, no counter gives the time away") {
    launchWithLines("clock = off\ncounters = on\n");
    click(kFirst);
    wait(2s);
    CHECK(hud().counters.at(1).name == "Clicks a second");
    CHECK(hud().counters.at(1).value == "–");
    win();
    CHECK(hud().counters.at(1).value != "–");
}

TEST_CASE_FIXTURE(ComfortFixture, "keys: all that one key is taken from is named in one sentence") {
    common::KeyPlan plan = keyPlan();
    common::Shell::addKeysTo(plan);
    const auto explanations = explanationsOf(common::KeyLayout(plan, {{"quit", "enter"}}).clashes(), plan);
    REQUIRE(explanations.size() == 1);
    CHECK(explanations[0].starts_with("Enter is now the key for “Quit”, and no longer for “Open a cell”, “Go on”, "));
}

TEST_CASE_FIXTURE(ComfortFixture, "comfort: larger text takes effect at once, and fits") {
    const int before = layout().bar.h;
    toggleSetting("Comfort", "Larger text");
    CHECK(layout().bar.h > before);
    CHECK(viewport().boardArea().y > layout().bar.bottom());
    click(kFirst);
    win();
    for (const engine::Size size : kScreenSizes) {
        send(engine::ResizeEvent{size});
        checkFits(shell());
        key(SDLK_ESCAPE);
        checkFits(shell());
        key(SDLK_ESCAPE);
    }
}

}  // namespace

TEST_CASE_FIXTURE(ComfortFixture, "keys: the page takes even a key that works everywhere") {
    openAction("New game");
    for (const SDL_Keycode code : {SDLK_F9, SDLK_F11}) {
        choose("Add a key");
        key(code);
    }
    CHECK(fullscreenToggles == 0);
    launch({});
    CHECK(contains(contentsOf(home.settings()), "f9, f11"));
    CHECK_FALSE(contains(contentsOf(home.settings()), "\nspeech = on"));
}

TEST_CASE_FIXTURE(SceneFixture, "themes: each shows the end of a game in every language, whatever its decimal sign") {
    for (const char* theme : {"dark", "light", "classic", "contrast", "bright"}) {
        INFO(theme);
        launchWith(engine::concat("theme = ", theme, '\n'), Setup{kBeginner, {StartRule::Opening}, 7});
        send(engine::ResizeEvent{kScreenSizes[0]});
        click(kFirst);
        wait(1234ms);
        win();
        REQUIRE(contains(hud().clock, "1.23"));
        checkFits(shell());
    }
}

}  // namespace mines
