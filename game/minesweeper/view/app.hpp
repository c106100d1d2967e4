#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "game/minesweeper/view/document.hpp"
#include "game/minesweeper/view/screens/game/game_screen.hpp"
#include "game/minesweeper/view/screens/training/course.hpp"

namespace mines {

/// What the process gives the app. All of it must outlive the app.
struct Surroundings {
    Profile& profile;
    engine::WindowControl& window;
    engine::Speaker& speaker;
    engine::Log log;
    std::function<void()> wake;
    BrowsingPlaces places;
    engine::Log output = [](std::string_view) {};  ///< stdout
};

/// Decides which screens are on the shell's stack: the game, perhaps a viewer over it, and training over both.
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
    Importer& importer() { return importer_; }
    Trainer& trainer() { return trainer_; }

private:
    void watch(OpenedReplay opened) override;
    void showGame() override;
    void playFrom(const Replay& replay, int steps) override;
    void playShared(const SharedBoard& board) override;
    void openFile(const common::Path& path) override;
    void playBy(BoardSpec board, const Rules& rules) override;
    void learn(Lesson lesson) override;
    void beginDrills() override;
    void beginTutorial() override;
    void leaveTraining() override;

    void open(Document document);
    void train(std::unique_ptr<Course> course);
    void uncoverGame();
    void follow(const Settings& before);

    Launch launch_;
    engine::Random courseSeeds_;
    Preferences preferences_;
    Trainer trainer_;
    Importer importer_;
    BrowsingPlaces places_;
    ThemeLibrary themes_;
    Theme theme_;
    common::Shell shell_;
    ScreenContext context_;
    GameScreen* game_ = nullptr;
    bool gameIsCovered_ = false;
    bool isTraining_ = false;
};

}  // namespace mines
