#pragma once

#include "game/minesweeper/view/app.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/devices.hpp"
#include "tests/support/library.hpp"
#include "tests/support/screen.hpp"

namespace mines {

using engine::Edge;
using engine::Modifier;
using engine::MouseButton;

/// A scene with a fake window and clock, worked by scripted events.
struct SceneFixture : FakeDevices {
    static constexpr Cell kFirst{4, 4};

    SceneFixture() { launch(Setup{kBeginner, {StartRule::Opening}, 7}); }

    /// Quits, and starts again in the same home. Without `setup` it starts as with no board options.
    void launch(const std::optional<Setup>& setup, std::optional<Document> document = {}) {
        quit();
        profile.emplace(
            home.folders(), [this](std::string_view line) { warnings += std::string(line) + '\n'; }, [] {});
        Settings settings = profile->loadSettings();
        Launch start{.resume = !setup};
        if (setup) {
            settings.board = setup->board;
            settings.rules = setup->rules;
            start.seed = setup->seed;
        }
        app.emplace(settings, start,
                    Surroundings{*profile,
                                 *this,
                                 *this,
                                 [this](std::string_view line) { log += std::string(line) + '\n'; },
                                 [] {},
                                 {home.root, home.root},
                                 [this](std::string_view line) { notices += std::string(line) + '\n'; }},
                    std::move(document));
        send(engine::ResizeEvent{{1920, 1080}});
    }
    void quit() {
        if (app) shell().onExit(now);
        scene = nullptr;
        app.reset();
    }

    common::Shell& shell() { return app->shell(); }
    /// Whether a viewer covers the game.
    bool isCovered() { return shell().front() != scene; }
    std::string notice() { return std::string(shell().notice()); }
    const Session& session() const { return scene->game().session(); }
    Assistant& assistant() const { return scene->game().assistant(); }
    const Viewport& viewport() const { return scene->board().viewport(); }
    Layout layout() const { return scene->hud().layout(); }
    HudContents hud() const { return scene->hud().contents(); }
    /// Waits for the disk, and for the screen to take in what was read.
    void flush() {
        profile->flush();
        wait({});
    }

    void send(const engine::Event& event) {
        shell().handle(event, now);
        scene = app->gameScreen();
        wait({});
    }
    void wait(engine::Duration time) {
        now += time;
        shell().update(now);
        shell().presented();
    }
    void think() {
        flush();
        assistant().finishThinking();
        wait({});
    }
    void finishAnimation() const {
        while (scene->schedule().stepping) scene->step();
    }

    engine::Point at(Cell cell) const { return viewport().areaOf(cell).centre(); }
    void press(engine::Point p, MouseButton button = MouseButton::Left) {
        send(engine::ButtonEvent{button, Edge::Press, p});
    }
    void release(engine::Point p, MouseButton button = MouseButton::Left) {
        send(engine::ButtonEvent{button, Edge::Release, p});
    }
    void clickAt(engine::Point p, MouseButton button = MouseButton::Left) {
        press(p, button);
        release(p, button);
    }
    void click(Cell cell, MouseButton button = MouseButton::Left) { clickAt(at(cell), button); }
    void key(SDL_Keycode code, Modifier modifier = Modifier::None) { send(engine::KeyEvent{code, modifier}); }

    void clickButton(Command command) {
        if (scene->proof().isShown() && !scene->proof().layout().buttons.areaOf(command).empty())
            return clickAt(scene->proof().layout().buttons.areaOf(command).centre());
        if (scene->tray().isShown()) return clickAt(scene->tray().buttons().areaOf(command).centre());
        for (const HudButton& button : layout().buttons) {
            if (button.command == command) return clickAt(button.area.centre());
        }
        FAIL("no button for ", std::string(gameKeys().faceOf(command).label));
    }
    common::PageLayout::Row rowOf(const std::string& label) {
        for (const auto& row : shell().menu().page().rows) {
            if (row.item.label == label) return row;
        }
        FAIL("no menu item ", label);
        return {};
    }
    void choose(const std::string& label) {
        wait(1s);
        clickAt(rowOf(label).text.centre());
    }
    void openSettings(const std::string& tab) {
        key(SDLK_ESCAPE);
        choose("Settings");
        choose(tab);
    }
    /// Flips a switch, and goes back to the board.
    void toggleSetting(const std::string& tab, const std::string& label) {
        openSettings(tab);
        choose(label);
        choose("Back to the board");
        wait(1s);
    }
    void finger(Edge edge, engine::Point p) {
        send(engine::ButtonEvent{MouseButton::Left, edge, p, Modifier::None, engine::Device::Finger});
    }
    void pad(engine::PadButton button) {
        for (const Edge edge : {Edge::Press, Edge::Release}) shell().handle(engine::PadEvent{button, edge}, now);
        wait({});
    }
    /// Starts again with this as the whole settings file.
    void launchWith(const std::string& settings, const std::optional<Setup>& setup) {
        quit();
        writeFile(home.settings(), settings);
        launch(setup);
    }
    void undo() { key(SDLK_z, Modifier::Control); }
    Tallies tallies() {
        auto loading = profile->library().loadStatistics();
        flush();
        return loading.take().value();
    }
    Tally tally() { return tallies()[Category::of(board().setup())]; }

    const Board& board() const { return session().board(); }
    std::vector<Cell> mineCells() const {
        return cellsWhere(board().size(), [&](Cell c) { return board().field()->isMine(c); });
    }
    std::vector<Cell> safeCells() const {
        return cellsWhere(board().size(), [&](Cell c) { return !board().isOpen(c) && !board().field()->isMine(c); });
    }
    void win() {
        for (const Cell cell : safeCells()) {
            if (!board().isOpen(cell)) click(cell);
        }
    }
    /// A number with a safe cell still covered beside it, once its mines are flagged.
    Cell prepareChord() {
        click(kFirst);
        for (const Cell mine : mineCells()) click(mine, MouseButton::Right);
        const std::vector<Cell> safe = safeCells();
        return cellsWhere(board().size(),
                          [&](Cell c) {
                              return board().isOpen(c) && std::any_of(safe.begin(), safe.end(),
                                                                      [&](Cell s) { return kingDistance(c, s) == 1; });
                          })
            .at(0);
    }
    /// A hint's words, or else those below the board, or else the result's.
    Status words() const {
        const HudContents hud = this->hud();
        if (const ProofWords& proof = scene->proof().words(); scene->proof().isShown())
            return {proof.steps[scene->proof().step()].text, common::sentences({proof.pattern, proof.note})};
        if (hud.status || !hud.result) return hud.status.value_or(Status{});
        return {.headline = common::sentences({hud.result->title, hud.result->verdict}),
                .detail = hud.result->comparison};
    }
    std::string headline() const { return words().headline; }

    engine::Instant now;
    std::string log;
    std::string warnings;
    std::string notices;
    TestHome home;
    std::optional<Profile> profile;
    std::optional<App> app;
    GameScreen* scene = nullptr;
};

}  // namespace mines
