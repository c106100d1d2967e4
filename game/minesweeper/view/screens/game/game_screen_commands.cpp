#include <optional>

#include "game/minesweeper/view/pages/export_page.hpp"
#include "game/minesweeper/view/pages/share_page.hpp"
#include "game/minesweeper/view/screens/game/game_screen.hpp"

// What the buttons, keys and menus of the game's screen do.
namespace mines {

bool GameScreen::canRun(Command command) const {
    switch (command) {
        case Command::Undo: return session_.canUndo();
        case Command::Retry: return board().field().has_value();
        case Command::Pause:
        case Command::Hint:
        case Command::Odds:
        case Command::AutoPlay: return !board().isOver();
        case Command::Replay:
        case Command::Details: return session_.result().has_value();
        case Command::AskGuess: return board().setup().rules.guessing != Guessing::Luck && !board().isOver();
        case Command::Lesson: return shownLesson().has_value();
        case Command::Tutorial: return settings().welcome;
        case Command::Why: {
            const LossReview* loss = lossToShow(session_, assistant_);
            return loss != nullptr && loss->proof;
        }
        default: return true;
    }
}

void GameScreen::run(Command command) {
    if (!canRun(command)) return;
    switch (command) {
        case Command::Restart: session_.restart(now()); return showNewBoard();
        case Command::Retry: session_.retry(now()); return showNewBoard();
        case Command::Undo:
            if (assistant_.isAutoPlaying()) assistant_.toggleAutoPlay();
            session_.undo(now());
            return showNewBoard();
        case Command::Beginner: return startLevel(kBeginner);
        case Command::Intermediate: return startLevel(kIntermediate);
        case Command::Expert: return startLevel(kExpert);
        case Command::ChooseGame: return openMenu(&Menus::openLevels);
        case Command::Menu: return openMenu(&Menus::openMain);
        case Command::Statistics: return openMenu(&Menus::openStatistics);
        case Command::Help: return openMenu(&Menus::openHelp);
        case Command::Daily: return openMenu(&Menus::openDaily);
        case Command::OpenBoard: return openMenu(&Menus::openBoardPage);
        case Command::Share: return shareBoard();
        case Command::Paste: return pasteBoard(context_);
        case Command::Pause: paused_ = boardShows(); return menu().close();
        case Command::SwitchTool: return input_.setTool(input_.tool() == Tool::Dig ? Tool::Flag : Tool::Dig);
        case Command::Dig: return input_.setTool(Tool::Dig);
        case Command::Flag: return input_.setTool(Tool::Flag);
        case Command::ZoomIn: return zoom(Zoom::In);
        case Command::ZoomOut: return zoom(Zoom::Out);
        case Command::Why: return toggleWhy();
        case Command::AskGuess: return assist(&Assistant::toggleOutlook);
        case Command::Lesson: leftForLesson_ = true; return context_.navigation.learn(*shownLesson());
        case Command::Tutorial: endWelcome(); return context_.navigation.beginTutorial();
        case Command::DismissWelcome: return endWelcome();
        case Command::Details: resultOpened_ = !resultOpened_; return context_.shell.expectEcho();
        case Command::Hint: return assist(&Assistant::hintOrPlay);
        case Command::Replay: return watchReplay();
        case Command::Odds: return assist(&Assistant::toggleOdds);
        case Command::AutoPlay: return assist(&Assistant::toggleAutoPlay);
        case Command::Slower: return assistant_.setSpeed(assistant_.speed() - 1);
        case Command::Faster: return assistant_.setSpeed(assistant_.speed() + 1);
        case Command::Fullscreen: return context_.shell.toggleFullscreen();
        case Command::Quit: return context_.shell.quit();
    }
}

void GameScreen::changeRules(const Rules& rules) {
    if (rules == settings().rules) return;
    context_.preferences.edit([&](Settings& edited) { edited.rules = rules; });
    session_.adoptRules(now());
    if (viewport().boardSize() != board().size()) fitBoard();
}

void GameScreen::choose(const Category& category) {
    session_.choose(category, now());
    showNewBoard();
}

void GameScreen::playBy(BoardSpec board, const Rules& rules) {
    context_.profile.changeSettings({}, {board, rules});  // even where the command line had them already
    changeRules(rules);
    choose(Category::of({board, rules}));
}

void GameScreen::endWelcome() {
    context_.preferences.edit([](Settings& edited) { edited.welcome = false; });
}

void GameScreen::toggleWhy() {
    menu().close();
    effects_ = {};
    if (why_) {
        why_.reset();
    } else {
        why_ = session_.game().boardBeforeLastMove();
    }
}

void GameScreen::dismissExplanation() {
    why_.reset();
    assistant_.dismiss();
}

void GameScreen::assist(void (Assistant::*action)()) {
    paused_ = false;
    menu().close();
    (assistant_.*action)();
}

void GameScreen::watchReplay() {
    const Result& result = *session_.result();
    context_.navigation.watch(
        {session_.replay(), exportNameOf(result.record), result.kept ? std::optional(result.record) : std::nullopt});
}

void GameScreen::shareBoard() {
    const auto shared = session_.share();
    if (!shared) return context_.profile.interrupt(tr("Open a cell first: no board could be dealt from the middle."));
    const bool hasTime = board().phase() == Phase::Won && !session_.isPractice();
    menu().close();
    share(menu(), *shared, hasTime ? std::optional(session_.result()->record.time) : std::nullopt, context_);
}

void GameScreen::startLevel(BoardSpec level) {
    if (menus_.selectsLevel(level)) return;
    const Category category = Category::of({level, settings().rules});
    const bool isInPlay = GameKind{category} == GameKind::of(board().setup()) && !board().isOver();
    choose(category);
    if (isInPlay) run(Command::Restart);  // as the key of a level always has
}

void GameScreen::openMenu(void (Menus::*page)()) {
    menu().close();
    (menus_.*page)();
}

}  // namespace mines
