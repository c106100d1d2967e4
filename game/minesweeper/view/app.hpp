#pragma once

#include "game/common/program.hpp"
#include "game/minesweeper/play/draft.hpp"
#include "game/minesweeper/play/exporter.hpp"
#include "game/minesweeper/play/importer.hpp"
#include "game/minesweeper/play/puzzle_book.hpp"
#include "game/minesweeper/play/puzzle_maker.hpp"
#include "game/minesweeper/play/trainer.hpp"
#include "game/minesweeper/view/pages/files_page.hpp"
#include "game/minesweeper/view/screens/game/game_screen.hpp"
#include "game/minesweeper/view/screens/training/course.hpp"
#include "game/minesweeper/view/speech/narrator.hpp"

namespace mines {

class GamesPage;

/// What the process gives the app. All of it must outlive the app.
struct Surroundings {
    Profile& profile;
    engine::WindowControl& window;
    engine::Speaker& speaker;
    engine::Log log;
    engine::Callback<void()> wake;  ///< makes the loop run a pass; called from other threads
    BrowsingPlaces places;
    engine::Log warn = [](std::string_view) {};
    engine::Log output = [](std::string_view) {};  ///< stdout
    std::optional<std::string> language;           ///< to change to
    std::string speechLibrary;                     ///< without one, speech is only logged
};

/// The application around the game. It owns the shell and the background work, opens the menu's pages, and decides
/// which screens are on the stack: the game, perhaps a viewer over it, and training, a puzzle or an editor over both.
class App final : private Navigation {
public:
    /// With a document, a saved game is left alone until the player goes to the board.
    App(Settings settings, Launch launch, Surroundings surroundings, std::optional<Document> document);

    common::Shell& shell() { return shell_; }
    void rememberWindowSize(engine::Size points) { preferences_.set(&Settings::windowSize, points); }
    /// Null until the player has gone to the board.
    GameScreen* gameScreen() const { return gameScreen_; }
    Importer& importer() { return importer_; }
    Exporter& exporter() { return exporter_; }
    PuzzleMaker& puzzleMaker() { return maker_; }
    Trainer& trainer() { return trainer_; }

private:
    void show(PageName page) override;
    void jumpTo(Command shortcut) override;
    void chooseFolder(engine::Callback<void(const common::Path&)> chosen) override;
    void share(const SharedBoard& board, const Duel& duel) override;
    void shareGameInPlay() override;
    void showGame() override;
    void playFrom(const Replay& replay, int steps) override;
    void playShared(const SharedBoard& board) override;
    void playBy(BoardSpec board, const Rules& rules) override;
    void paste() override;
    void open(Document document) override;
    void openFile(const common::Path& path) override;
    void watch(GameId game) override;
    void watchLastGame() override;
    void noteGameEnded() override { trainer_.catchUp(); }
    void playPuzzle(OpenedPuzzle opened) override;
    void askForPuzzleLike(const puzzles::Recipe& kind) override;
    void makeBoard() override;
    void learn(Lesson lesson) override;
    void beginDrills() override;
    void beginTutorial() override;
    void leaveTopScreen() override;

    Navigation& navigation() { return *this; }
    GameInPlay& game() { return gameScreen_->game(); }
    common::ShellHooks hooks();
    FilesPage& files();
    bool refuses(const BoardSpec& board);
    void tryToOpen(const engine::Callback<Document()>& read);
    void train(std::unique_ptr<Course> course);
    void analyse(Study study);
    Drafts& drafts();
    PuzzleBook& book();
    void openLevels(std::vector<puzzles::Puzzle> levels);
    void awaitPuzzle();
    void stopAwaitingPuzzle();
    void playWantedPuzzle();
    void dropTopScreen();
    void uncoverGame();
    void follow(const Settings& before);
    void followSpeech();
    bool takesForSpeech(const engine::Event& event);

    Surroundings around_;
    Launch launch_;
    engine::Random courseSeeds_;
    Preferences preferences_;
    Trainer trainer_;
    Importer importer_;
    Exporter exporter_;
    std::optional<Drafts> drafts_;    ///< loaded when they are first needed
    std::optional<PuzzleBook> book_;  ///< likewise
    PuzzleMaker maker_{launch_.seed.value_or(common::freshSeed()), around_.wake};
    ThemeLibrary themes_;
    std::optional<Theme> theme_;  ///< loaded once the shell can show what is wrong with it
    common::Shell shell_;
    std::optional<Narrator> narrator_;  ///< while speech is on
    GameScreen* gameScreen_ = nullptr;
    bool gameIsCovered_ = false;
    bool hasTopScreen_ = false;
    // These three pages open again as they were left.
    std::shared_ptr<FilesPage> files_;
    std::shared_ptr<GamesPage> games_;
    std::shared_ptr<common::Page> settings_;
};

}  // namespace mines
