#include "game/minesweeper/view/app.hpp"

#include "game/common/program.hpp"
#include "game/common/ui/keys_page.hpp"
#include "game/common/ui/name_editor.hpp"
#include "game/minesweeper/profile/library/marks.hpp"
#include "game/minesweeper/replay/sharing/board_code.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/pages/analyse_page.hpp"
#include "game/minesweeper/view/pages/daily_page.hpp"
#include "game/minesweeper/view/pages/front_page.hpp"
#include "game/minesweeper/view/pages/games_page.hpp"
#include "game/minesweeper/view/pages/help_topics.hpp"
#include "game/minesweeper/view/pages/import_page.hpp"
#include "game/minesweeper/view/pages/keeping_page.hpp"
#include "game/minesweeper/view/pages/level_pages.hpp"
#include "game/minesweeper/view/pages/open_page.hpp"
#include "game/minesweeper/view/pages/puzzle_pages.hpp"
#include "game/minesweeper/view/pages/settings_page.hpp"
#include "game/minesweeper/view/pages/share_page.hpp"
#include "game/minesweeper/view/pages/statistics_page.hpp"
#include "game/minesweeper/view/pages/training_pages.hpp"
#include "game/minesweeper/view/screens/analysis/analysis_screen.hpp"
#include "game/minesweeper/view/screens/analysis/maker_screen.hpp"
#include "game/minesweeper/view/screens/game/sounds.hpp"
#include "game/minesweeper/view/screens/puzzle/puzzle_screen.hpp"
#include "game/minesweeper/view/screens/replay/replay_screen.hpp"
#include "game/minesweeper/view/screens/training/drill_course.hpp"
#include "game/minesweeper/view/screens/training/lesson_course.hpp"
#include "game/minesweeper/view/screens/training/training_screen.hpp"
#include "game/minesweeper/view/screens/training/tutorial_course.hpp"

namespace mines {
namespace {

Settings withWelcome(Settings settings, const Profile& profile) {
    if (profile.isNew()) settings.welcome = true;
    return settings;
}

/// Whether the player begins something with it.
bool isNewAct(const engine::Event& event) {
    if (const auto* key = std::get_if<engine::KeyEvent>(&event)) return !key->repeat;
    if (const auto* button = std::get_if<engine::ButtonEvent>(&event)) return button->edge == engine::Edge::Press;
    return common::pressedIn(event) || std::holds_alternative<engine::DropEvent>(event);
}

}  // namespace

App::App(Settings settings, Launch launch, Surroundings surroundings, std::optional<Document> document)
    : around_(std::move(surroundings)),
      launch_(launch),
      courseSeeds_(launch.seed.value_or(common::freshSeed())),
      preferences_(withWelcome(std::move(settings), around_.profile), around_.profile,
                   [this](const Settings& before) { follow(before); }),
      trainer_(around_.profile, around_.log, around_.wake),
      importer_(around_.profile, around_.log, around_.wake),
      exporter_(around_.profile, preferences_.get(), around_.log, around_.wake),
      themes_(around_.profile.folders().data / "themes",
              [this](const common::Message& notice) { shell_.notify(notice); }),
      shell_(around_.profile, around_.window, around_.log, around_.warn, hooks()) {
    if (around_.language) shell_.changeLanguage(*around_.language);
    follow(preferences_.get());
    common::takeUpKeys(shell_, keyPlan, preferences_.get().keys);
    if (document) {
        open(std::move(*document));
    } else {
        showGame();
    }
}

common::ShellHooks App::hooks() {
    const auto update = [this] {
        trainer_.update();
        importer_.update();
        exporter_.update();
        playWantedPuzzle();
    };
    const auto firstFrame = [this] {
        around_.profile.writeSettingsIfMissing({.welcome = preferences_.get().welcome});
        around_.profile.tidyLibrary();
        themes_.reportBrokenSheets();
    };
    return {.update = update,
            .firstFrame = firstFrame,
            .drop =
                [this](const std::string& file) {
                    if (dynamic_cast<common::NameEditor*>(shell_.front()) != nullptr) shell_.pop();
                    openFile(file);
                },
            .beforeEvent =
                [this](const engine::Event& event) {
                    if (narrator_) narrator_->notePress(event);
                    if (isNewAct(event)) stopAwaitingPuzzle();
                },
            .takes = [this](const engine::Event& event) { return takesForSpeech(event); },
            .beforeFrame =
                [this] {
                    if (narrator_) narrator_->update();
                },
            .afterFrame =
                [this] {
                    if (narrator_) narrator_->speak();
                }};
}

bool App::takesForSpeech(const engine::Event& event) {
    if (speechKeys().commandFor(event) != SpeechCommand::Toggle) return narrator_ && narrator_->takes(event);
    preferences_.set(&Settings::speech, !preferences_.get().speech);
    return true;
}

void App::followSpeech() {
    if (preferences_.get().speech == narrator_.has_value()) return;
    if (narrator_) {
        narrator_->sayGoodbye();
        narrator_.reset();
    } else {
        narrator_.emplace(shell_, around_.speechLibrary, around_.wake);
    }
}

void App::follow(const Settings& before) {
    const Settings& settings = preferences_.get();
    if (!theme_ || settings.theme != before.theme) theme_ = themes_.load(settings.theme);
    shell_.setPalette(theme_->palette());
    shell_.setTouchMode(settings.touch);
    shell_.setLargeText(settings.largeText);
    followSpeech();
    if (settings.sound && !before.sound) around_.speaker.play(sampleSound());
    if (settings.encoding != before.encoding)
        around_.profile.library().change(
            [encoding = settings.encoding](Database& database) { rereadNames(database, encoding); });
}

void App::show(PageName page) {
    common::Menu& menu = shell_.menu();
    Profile& profile = around_.profile;
    switch (page) {
        case PageName::Front:
            return menu.open<FrontPage>(*gameScreen_, preferences_.get(), profile.library(), trainer_, shell_,
                                        navigation(), *theme_);
        case PageName::Levels: return menu.open<LevelPage>(game(), preferences_.get(), menu, *theme_);
        case PageName::Daily: return menu.open<DailyPage>(profile.library(), navigation());
        case PageName::OpenBoard: return menu.open<OpenBoardPage>(navigation());
        case PageName::Puzzles: return menu.open<PuzzlesPage>(book(), maker_, menu, navigation(), *theme_);
        case PageName::Analyse:
            return menu.open<AnalysePage>(*gameScreen_, drafts(), preferences_.get(), navigation(), *theme_);
        case PageName::Learn: return menu.open<LearnPage>(trainer_, navigation(), *theme_);
        case PageName::Drills: return menu.open<DrillsPage>(trainer_, navigation());
        case PageName::Statistics:
            return menu.open<StatisticsPage>(Category::of(game().board().setup()), profile.library(), menu,
                                             navigation());
        case PageName::Help: return openHelp(menu, HelpTab::Game, *theme_);
        case PageName::FilesToOpen:
        case PageName::FilesToImport:
            files().begin(page == PageName::FilesToOpen ? FilesPage::Purpose::Open : FilesPage::Purpose::Import);
            return menu.open(files_);
        case PageName::Games:
            if (!games_) games_ = std::make_shared<GamesPage>(profile.library(), importer_, shell_, navigation());
            games_->scrollToTop();
            return menu.open(games_);
        case PageName::Keeping: return menu.open<KeepingPage>(*games_, profile.library(), exporter_, navigation());
        case PageName::Settings:
            if (!settings_) settings_ = std::make_shared<SettingsPage>(preferences_, game(), shell_, themes_, *theme_);
            return menu.open(settings_);
    }
}

FilesPage& App::files() {
    if (!files_) files_ = std::make_shared<FilesPage>(around_.places, navigation());
    return *files_;
}

/// On a page of its own: the browser may lie beneath the screen that asks, and outlive it.
void App::chooseFolder(engine::Callback<void(const common::Path&)> chosen) {
    const auto chooser = std::make_shared<FilesPage>(files());
    chooser->beginChoosingFolder([this, chosen = std::move(chosen)](const common::Path& folder) {
        shell_.menu().back();
        chosen(folder);
        files().enter(folder);
    });
    shell_.menu().open(chooser);
}

void App::jumpTo(Command shortcut) {
    const bool wasOpen = shell_.menu().isOpen();
    shell_.menu().close();
    if (shortcut == Command::Menu && !wasOpen) show(PageName::Front);
    if (shortcut == Command::ChooseGame) show(PageName::Levels);
    if (shortcut == Command::Statistics) show(PageName::Statistics);
    if (shortcut == Command::Help) show(PageName::Help);
    if (shortcut == Command::Daily) show(PageName::Daily);
    if (shortcut == Command::OpenBoard) show(PageName::OpenBoard);
}

/// Other programs' files may hold a board that can be watched, but not played. It then says so.
bool App::refuses(const BoardSpec& board) {
    if (!board.problem()) return false;
    if (shell_.front() == nullptr) showGame();
    shell_.interrupt(tr("That needs a board of at least 2 × 2 cells, with a mine and a safe cell."));
    return true;
}

void App::share(const SharedBoard& board, const Duel& duel) {
    if (refuses(board.setup.board)) return;
    around_.log("share: code=" + codeOf(board));
    shell_.menu().open<SharePage>(board, duel, shell_, around_.output);
}

void App::shareGameInPlay() {
    const auto shared = game().share();
    if (!shared) return shell_.interrupt(tr("Open a cell first: no board could be dealt from the middle."));
    const Session& session = game().session();
    shell_.menu().close();
    share(*shared, game().duel());
    auto* page = dynamic_cast<SharePage*>(shell_.menu().top());
    if (page == nullptr || session.board().phase() == Phase::Ready) return;
    page->offer(lastPositionOf(session.game()));
    if (session.game().log().prepared) page->copyPosition();  // its mines were made up, and a code can't hold its start
}

void App::open(Document document) {
    if (document.caveat) shell_.notify(*document.caveat);
    if (const auto* board = std::get_if<SharedBoard>(&document.contents)) return playShared(*board);
    if (auto* study = std::get_if<Study>(&document.contents)) return analyse(std::move(*study));
    if (auto* levels = std::get_if<std::vector<puzzles::Puzzle>>(&document.contents))
        return openLevels(std::move(*levels));
    if (const auto* recipe = std::get_if<puzzles::Recipe>(&document.contents)) {
        if (shell_.front() == nullptr) showGame();
        maker_.askFor(*recipe);
        return awaitPuzzle();
    }
    if (const auto* collection = std::get_if<Collection>(&document.contents)) {
        showGame();
        importer_.start(collection->path, preferences_.get().encoding);
        if (dynamic_cast<ImportPage*>(shell_.menu().top()) == nullptr)
            shell_.menu().open<ImportPage>(importer_, shell_, navigation());
        return;
    }
    uncoverGame();
    gameIsCovered_ = true;
    shell_.push<ReplayScreen>(std::move(std::get<OpenedReplay>(document.contents)), around_.profile, preferences_.get(),
                              shell_, navigation(), *theme_, around_.wake);
}

Drafts& App::drafts() {
    if (!drafts_) drafts_.emplace(around_.profile);
    return *drafts_;
}

void App::analyse(Study study) {
    if (refuses({study.position.cells.size().w, study.position.cells.size().h, 1})) return;
    if (gameScreen_ != nullptr && game().wouldBeHelpedBy(study.position)) {
        showGame();
        return gameScreen_->run(Command::Analyse);
    }
    dropTopScreen();
    drafts().study.replace(std::move(study));
    shell_.push<AnalysisScreen>(drafts().study, preferences_.get(), shell_, navigation(), *theme_, around_.wake,
                                around_.output);
    hasTopScreen_ = true;
}

PuzzleBook& App::book() {
    if (!book_) book_.emplace(around_.profile.library());
    return *book_;
}

void App::playPuzzle(OpenedPuzzle opened) {
    if (!hasTopScreen_) book().reload();  // in case of an import since
    dropTopScreen();
    shell_.push<PuzzleScreen>(std::move(opened), book(), maker_, preferences_, shell_, navigation(), *theme_,
                              around_.speaker, around_.wake, around_.output);
    hasTopScreen_ = true;
}

void App::openLevels(std::vector<puzzles::Puzzle> levels) {
    std::vector<OpenedPuzzle> all;
    all.reserve(levels.size());
    for (puzzles::Puzzle& level : levels) all.push_back({std::make_shared<const puzzles::Puzzle>(std::move(level))});
    if (all.size() == 1) return playPuzzle(all[0]);
    showGame();
    shell_.menu().open<PuzzleListPage>("", std::move(all), book(), navigation(), *theme_);
}

void App::askForPuzzleLike(const puzzles::Recipe& kind) {
    maker_.askForAny(kind);
    awaitPuzzle();
}

void App::awaitPuzzle() {
    maker_.update();
    if (maker_.state() == PuzzleMaker::State::Working) shell_.interrupt(tr("Making the puzzle…"));
    playWantedPuzzle();
}

/// Or else it would open over whatever the player has turned to.
void App::stopAwaitingPuzzle() {
    if (!maker_.isWanted()) return;
    maker_.callOff();
    shell_.withdraw(tr("Making the puzzle…"));
}

void App::playWantedPuzzle() {
    maker_.update();
    auto opened = maker_.takeWanted();
    if (!opened) return;
    shell_.withdraw(tr("Making the puzzle…"));
    if (!opened->puzzle) return shell_.interrupt(tr("No such puzzle could be made. Try another size or difficulty."));
    playPuzzle(std::move(*opened));
}

void App::makeBoard() {
    dropTopScreen();
    drafts().handBoard.replace(drafts().handBoard.kept().value_or(HandBoard{Minefield(kBeginner.size(), {})}));
    shell_.push<MakerScreen>(drafts().handBoard, preferences_.get(), shell_, navigation(), *theme_, around_.wake);
    hasTopScreen_ = true;
}

void App::tryToOpen(const engine::Callback<Document()>& read) {
    try {
        open(read());
    } catch (const std::runtime_error& error) {
        shell_.interrupt(error.what());
    }
}

void App::openFile(const common::Path& path) {
    tryToOpen([&] { return openDocument(path, preferences_.get().encoding); });
}

void App::paste() {
    const std::string text = shell_.copiedText();
    if (text.empty())
        return shell_.interrupt(tr("There is nothing to paste, or it is too long. A file can be longer."));
    tryToOpen([&] { return documentInText(text); });
}

void App::watch(GameId game) {
    tryToOpen([&] {
        OpenedReplay opened{.kept = game};
        around_.profile.library().readAndWait([&](Database& database) {
            const auto listed = findGame(database, game);
            if (!listed) throw std::runtime_error(tr("That game has no replay."));
            opened.replay = loadReplayOf(database, *listed);
            opened.name = exportNameOf(listed->record);
        });
        return Document{std::move(opened)};
    });
}

void App::watchLastGame() {
    const Result& result = *game().session().result();
    Replay replay = game().session().replay();
    replay.player = preferences_.get().player;
    open({OpenedReplay{std::move(replay), exportNameOf(result.record),
                       result.kept ? std::optional(result.record.id) : std::nullopt}});
}

void App::learn(Lesson lesson) {
    train(
        std::make_unique<LessonCourse>(lesson, courseSeeds_.next(), trainer_, navigation(), around_.log, around_.wake));
}

void App::beginDrills() {
    train(std::make_unique<DrillCourse>(courseSeeds_.next(), trainer_, navigation(), around_.log));
}

void App::beginTutorial() {
    train(std::make_unique<TutorialCourse>(shell_, navigation()));
}

void App::train(std::unique_ptr<Course> course) {
    dropTopScreen();
    shell_.push<TrainingScreen>(std::move(course), preferences_.get(), shell_, navigation(), *theme_);
    hasTopScreen_ = true;
}

void App::leaveTopScreen() {
    dropTopScreen();
    if (gameScreen_ == nullptr && !gameIsCovered_) showGame();
}

void App::dropTopScreen() {
    if (std::exchange(hasTopScreen_, false)) shell_.pop();
}

void App::uncoverGame() {
    dropTopScreen();
    if (std::exchange(gameIsCovered_, false)) shell_.pop();
}

void App::showGame() {
    uncoverGame();
    if (gameScreen_ != nullptr) return;
    gameScreen_ = &shell_.push<GameScreen>(launch_, around_.profile, preferences_, shell_, navigation(), *theme_,
                                           around_.speaker, around_.wake);
}

void App::playShared(const SharedBoard& board) {
    if (refuses(board.setup.board)) return;
    launch_.resume = false;
    showGame();
    game().open(board);
}

void App::playFrom(const Replay& replay, int steps) {
    if (refuses(replay.log.setup.board)) return;
    launch_.resume = false;
    showGame();
    game().takeOver(replay, steps);
}

void App::playBy(BoardSpec board, const Rules& rules) {
    showGame();
    around_.profile.changeSettings({}, {board, rules});  // even where the command line had them already
    game().changeRules(rules);
    game().choose(Category::of({board, rules}));
}

}  // namespace mines
