#pragma once

#include <functional>
#include <optional>
#include <string>

#include "game/minesweeper/view/document.hpp"
#include "game/minesweeper/view/game/game_screen.hpp"

namespace mines {

/// What the process gives the app. All of it must outlive the app.
struct Surroundings {
    Profile& profile;
    engine::WindowControl& window;
    engine::Speaker& speaker;
    engine::Log log;
    std::function<void()> wake;
};

/// Decides which screens are on the shell's stack: the game, and perhaps one that covers it.
class App final : private Navigation {
public:
    /// With a document, a saved game is left alone until the player goes to the board.
    App(Settings settings, Launch launch, const Surroundings& surroundings, std::optional<Document> document);

    common::Shell& shell() { return shell_; }
    void rememberWindowSize(engine::Size points) {
        preferences_.edit([&](Settings& settings) { settings.windowSize = points; });
    }
    /// Null until the player has gone to the board.
    GameScreen* game() const { return game_; }

private:
    void watch(OpenedReplay opened) override;
    void showGame() override;
    void playFrom(const Replay& replay, int steps) override;

    void open(Document document);
    void openDropped(const std::string& file);
    void uncoverGame();
    void follow(const Settings& before);

    Launch launch_;
    Preferences preferences_;
    ThemeLibrary themes_;
    Theme theme_;
    common::Shell shell_;
    ScreenContext context_;
    GameScreen* game_ = nullptr;
    bool gameIsCovered_ = false;
};

}  // namespace mines
