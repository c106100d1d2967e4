#include "game/digger/profile/pack_file.hpp"
#include "game/digger/view/game_screen.hpp"
#include "game/digger/view/markers.hpp"
#include "tests/digger/runs.hpp"
#include "tests/support/full_disk.hpp"
#include "tests/support/scene_driver.hpp"

namespace digger {
namespace {

constexpr std::array kArrowKeys{SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT, SDLK_UP};

struct DiggerFixture : SceneDriver<GameScreen, Profile> {
    DiggerFixture() { launch(); }

    void launch(std::string_view levels = {}) {
        relaunch();
        Launch start{.seed = 1, .firstRunId = firstRunId += 100};
        if (!levels.empty()) start.levels = parsePack(levels).levels;
        scene = &shell->push<GameScreen>(start, *profile, *shell, *this);
        send(engine::ResizeEvent{{800, 480}});
    }
    /// With a tap toward a wall.
    void begin() { key(SDLK_UP); }
    void clearFirstStage() {
        const std::string runs = fixture("digger.runs");
        const std::string_view run = engine::split(engine::split(runs, '\n').at(1), ' ').at(2);
        for (const char letter : run) {
            if (letter != '.') key(kArrowKeys.at(kRunLetters.find(letter)));
            steps(Stage::kStepsPerCell);
        }
    }
    Cell cell() const { return scene->game().stage().cell(); }

    std::uint64_t firstRunId = 0;
};

/// A display with vsync, and keys that are pressed at set times.
struct Display : engine::Platform {
    explicit Display(int hertz) : interval(engine::Duration{1s} / hertz) {}

    engine::Instant now() const override { return time; }
    bool isOpen() const override { return !done; }
    engine::Duration refreshInterval() const override { return interval; }
    void pump(engine::Scene& scene, std::optional<engine::Instant>) override {
        for (; !script.empty() && script.begin()->first <= time.time_since_epoch(); script.erase(script.begin()))
            scene.handle(script.begin()->second, time);
    }
    void present(const engine::Scene& scene) override {
        const auto& shown = dynamic_cast<const GameScreen&>(*dynamic_cast<const common::Shell&>(scene).front());
        places.insert(shown.camera().squareOf({}).x);
        done = !shown.game().isRunning();
        time += interval;
    }

    engine::Duration interval;
    engine::Instant time;
    std::map<engine::Duration, engine::Event> script;
    std::set<int> places;
    bool done = false;
};

}  // namespace

TEST_CASE_FIXTURE(DiggerFixture, "digger scene: the game is the same at 30, 60 and 144 Hz, and smoother at each") {
    std::set<std::array<int, 4>> endings;
    std::size_t frames = 0;
    for (const int hertz : {30, 60, 144}) {
        launch("2 60 0 4\n" + std::string(20, ' ') + "/DD D DD\n" + std::string(56, ' ') + "! !D\n");
        Display display(hertz);
        display.script = {{0ms, engine::KeyEvent{SDLK_RIGHT}}};
        runLoop(display, *shell);
        const Stage& stage = scene->game().stage();
        endings.insert({scene->game().score(), stage.position().x, stage.monsters().all()[0].to.x,
                        stage.monsters().all()[1].to.x});
        CHECK(display.places.size() > std::exchange(frames, display.places.size()));
    }
    CHECK(endings.size() == 1);
}

TEST_CASE_FIXTURE(DiggerFixture, "digger scene: cards, pauses and menus ask for no steps") {
    CHECK_FALSE(scene->schedule().stepping);
    begin();
    CHECK(scene->schedule().stepping);
    SUBCASE("P") {
        key(SDLK_p);
    }
    SUBCASE("focus") {
        send(engine::FocusEvent{engine::Focus::Lost});
    }
    SUBCASE("the menu, even once it is closed") {
        key(SDLK_ESCAPE);
        CHECK_FALSE(scene->schedule().stepping);
        key(SDLK_ESCAPE);
    }
    CHECK_FALSE(scene->schedule().stepping);
    CHECK_FALSE(scene->schedule().wakeAt);
    CHECK(scene->card().title == "Paused");
    key(SDLK_d);
    steps(30);
    CHECK(cell() == Cell{2, 1});
}

TEST_CASE_FIXTURE(DiggerFixture, "digger scene: a key that was down when the focus went isn't stuck") {
    begin();
    send(engine::KeyEvent{SDLK_RIGHT});
    steps(10);
    send(engine::FocusEvent{engine::Focus::Lost});
    key(SDLK_p);
    steps(60);
    CHECK(cell() == Cell{2, 1});
}

TEST_CASE_FIXTURE(DiggerFixture, "digger scene: the pad and the map steer, and R restarts") {
    CHECK(scene->layout().pad.empty());
    click(scene->layout().counters);
    const engine::Rect pad = scene->layout().pad;
    button(engine::Edge::Press, {pad.right() - 5, pad.centre().y});
    steps(40);
    button(engine::Edge::Release, {});
    steps(40);
    CHECK(cell() == Cell{5, 1});
    CHECK(scene->game().score() == 15);
    button(engine::Edge::Press, scene->camera().squareOf({2, 1}).centre());
    steps(100);
    CHECK(cell() == Cell{2, 1});
    key(SDLK_r);
    CHECK(scene->game().score() == 0);
    CHECK(scene->game().lives() == 3);
}

TEST_CASE_FIXTURE(DiggerFixture, "digger scene: holding on the map goes round a stone that isn't in line") {
    launch("3 4 0\n/@  \n    \nD   \n");
    begin();
    button(engine::Edge::Press, scene->camera().squareOf({3, 1}).centre());
    steps(100);
    CHECK(cell() == Cell{3, 1});
}

TEST_CASE_FIXTURE(DiggerFixture, "digger scene: a slip from W to Q doesn't quit") {
    begin();
    key(SDLK_q);
    CHECK_FALSE(closed);
    key(SDLK_p);
    key(SDLK_q);
    CHECK(closed);
}

TEST_CASE_FIXTURE(DiggerFixture, "digger scene: a cleared stage is saved, scores, and opens the next for choosing") {
    key(SDLK_n);
    choose("2. Count your stones");
    CHECK(shell->menu().isOpen());
    key(SDLK_ESCAPE);
    clearFirstStage();
    const int score = scene->game().score();
    launch();
    CHECK(scene->game().checkpoint() == Checkpoint{Difficulty::Normal, 1, 3, score});
    key(SDLK_n);
    choose("2. Count your stones");
    CHECK(scene->game().checkpoint() == Checkpoint{Difficulty::Normal, 1, 3, 0});
    CHECK(profile->progress().at(Difficulty::Normal).scores.at(0).points == score);
    key(SDLK_c);  // the new game hasn't replaced the saved one yet
    CHECK(scene->game().score() == score);
}

TEST_CASE_FIXTURE(DiggerFixture, "digger scene: running out of time says so, and a file's levels store nothing") {
    launch("1 3 0 1\n/DD\n");
    begin();
    key(SDLK_d);
    steps(100);
    CHECK(scene->card().title == "The time ran out.");
    steps(Game::kFailingSteps);
    CHECK(scene->card().title == "Out of time");
    CHECK(contains(scene->card().text, "2 lives left"));
    profile->flush();
    CHECK_FALSE(std::filesystem::exists(home.folders().data / "progress"));
}

TEST_CASE_FIXTURE(DiggerFixture, "digger scene: no card lies over the map, and one key leads to the next stage") {
    const auto checkCard = [this] {
        for (const engine::Size size : kScreenSizes) {
            send(engine::ResizeEvent{size});
            CHECK(scene->layout().card.intersection(scene->camera().window()).empty());
            checkFits(*shell);
        }
    };
    checkCard();
    clearFirstStage();
    checkCard();
    CHECK(scene->card().stars == 3);
    key(SDLK_RETURN);
    CHECK(scene->game().stageIndex() == 1);
    CHECK(scene->game().waitsToGo());
    begin();
    key(SDLK_p);
    checkCard();
}

TEST_CASE_FIXTURE(DiggerFixture, "digger scene: a wasted stone is told, and the offered restart costs no life") {
    launch("1 4 1\n@/@D\n");
    key(SDLK_LEFT);
    steps(20);
    CHECK(scene->card().title == "This stage can no longer be finished");
    key(SDLK_RETURN);
    CHECK(scene->game().lives() == 3);
    for (int move = 0; move < 2; ++move) {
        key(SDLK_RIGHT);
        steps(Stage::kStepsPerCell);
    }
    CHECK(scene->card().title == "You dug it all!");
    CHECK_FALSE(contains(scene->card().text, "Another stone"));
}

TEST_CASE_FIXTURE(DiggerFixture, "digger scene: a pack in the data folder is in the menu, and keeps its progress") {
    writeFile(home.folders().data / "packs" / "My caves.txt", "1 2 0\n/D\n1 3 0\n/ D\n");
    key(SDLK_ESCAPE);
    for (const char* label : {"Level packs", "My caves", "Stage 1"}) choose(label);
    key(SDLK_RIGHT);
    steps(Stage::kStepsPerCell);
    launch();
    CHECK(scene->game().stageCount() == 2);
    CHECK(scene->game().stageIndex() == 1);
    CHECK(profile->progress() == Progress{});
}

TEST_CASE_FIXTURE(DiggerFixture, "digger scene: volumes are kept, and 0 is silent") {
    begin();
    steps(60);
    CHECK(sounds > 1);
    key(SDLK_ESCAPE);
    choose("Settings");
    for (const char* label : {"Music", "Effects"}) {
        choose(label);
        key(SDLK_0);
    }
    launch();
    sounds = 0;
    clearFirstStage();
    CHECK(sounds == 0);
}

TEST_CASE("digger layout: nothing overlaps, and the digger is always in view") {
    for (const engine::Size window : {engine::Size{800, 480}, {480, 800}, {1920, 1080}, {3840, 2160}, {640, 480}}) {
        const Layout layout(window, {.buttons = {Command::Proceed}, .pad = true});
        std::vector areas{layout.counters, layout.words, layout.pad, layout.map};
        for (const auto& button : layout.buttons.all) areas.push_back(button.area);
        engine::checkApart(areas, window);
        for (const Cell cell : {Cell{0, 0}, {254, 254}, {100, 7}}) {
            const Camera camera({255, 255}, layout.map, common::Scale(window), cell * kCellUnits);
            CHECK(encloses(camera.window(), camera.squareOf(cell)));
            CHECK(encloses({0, 0, 255, 255}, camera.visibleCells()));
        }
    }
}

TEST_CASE_FIXTURE(DiggerFixture, "digger scene: every page, and the card of every stage, fits every screen") {
    profile->flush();
    writeFile(home.folders().data / "progress", fixture("digger-v1.progress"));
    launch();
    CHECK(checkEveryPage() ==
          std::set<std::string>{"Digger", "Endless run: Easy", "Endless run: Normal", "Endless run: Hard",
                                "High scores: Easy", "High scores: Normal", "High scores: Hard", "How to play: Rules",
                                "How to play: Monsters", "How to play: Controls", "Level packs", "New game: Easy",
                                "New game: Normal", "New game: Hard", "Settings", "Language", "Keys", "A key"});
}

TEST_CASE_FIXTURE(DiggerFixture, "digger scene: a gamepad steers, pauses, and works the menu") {
    using engine::PadButton;
    launch("1 5 0 0\n/   D\n");
    pad(PadButton::Right);
    steps(Stage::kStepsPerCell);
    CHECK(cell() == Cell{1, 0});
    pad(PadButton::Start);
    CHECK(scene->card().title == "Paused");
    pad(PadButton::B);
    CHECK(shell->menu().page().title == "Digger");
    pad(PadButton::A);
    CHECK_FALSE(shell->menu().isOpen());
    pad(PadButton::Back);
    CHECK(cell() == Cell{0, 0});
}

TEST_CASE_FIXTURE(DiggerFixture, "digger scene: a stage cleared on a full disk is saved once there is room") {
    profile->flush();
    {
        const FullDisk full;
        clearFirstStage();
        profile->flush();
    }
    CHECK(shell->showsUnsavedSign());
    launch();
    CHECK(scene->game().stageIndex() == 1);
}

TEST_CASE_FIXTURE(DiggerFixture, "digger scene: settings.ini moves an action to other keys") {
    profile->flush();
    writeFile(home.folders().config / "settings.ini", "key-pause = x\nkey-up = i\n");
    launch();
    key(SDLK_UP);
    CHECK_FALSE(scene->game().isRunning());
    key(SDLK_i);
    CHECK(scene->game().isRunning());
    key(SDLK_p);
    CHECK(shell->schedule().stepping);
    key(SDLK_x);
    CHECK_FALSE(shell->schedule().stepping);
}

TEST_CASE_FIXTURE(DiggerFixture, "digger scene: a cleared stage is tried again from its card, and scores only once") {
    clearFirstStage();
    const int score = scene->game().score();
    click(scene->layout().buttons.areaOf(Command::Again));
    CHECK(scene->game().stageIndex() == 0);
    CHECK(scene->game().score() == 0);
    clearFirstStage();
    CHECK(scene->game().score() == score);
    CHECK(profile->progress().at(Difficulty::Normal).stages.at(0).stars == 3);
}

TEST_CASE_FIXTURE(DiggerFixture, "digger scene: a monster has a marker just while it is off the screen") {
    launch("1 80 0\n/D#!" + std::string(73, ' ') + "# !\n");
    begin();
    const auto marked = monstersToMark(scene->camera(), scene->game().stage());
    REQUIRE(marked.size() == 1);
    CHECK(marked[0]->to.x > 70);
}

TEST_CASE_FIXTURE(DiggerFixture, "digger scene: showing a lost life doesn't fill the atlas") {
    launch("1 3 0 1\n/ D\n");
    engine::TestScreen screen{{1920, 1080}};
    send(engine::ResizeEvent{{1920, 1080}});
    begin();
    for (steps(60); scene->game().isLosingALife(); steps(5))
        screen.record([&](engine::Canvas& canvas) { shell->draw(canvas); });
    CHECK(scene->game().lives() == 2);
    CHECK_FALSE(screen.pictures.atlas().isFull());
}

}  // namespace digger
