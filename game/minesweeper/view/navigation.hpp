#pragma once

#include "game/minesweeper/play/puzzle_attempt.hpp"
#include "game/minesweeper/text/sharing_text.hpp"
#include "game/minesweeper/training/lesson.hpp"
#include "game/minesweeper/view/commands.hpp"
#include "game/minesweeper/view/document.hpp"

namespace mines {

enum class PageName {
    Front,
    Levels,
    Daily,
    OpenBoard,
    FilesToOpen,
    FilesToImport,
    Puzzles,
    Analyse,
    Learn,
    Drills,
    Games,
    Keeping,
    Statistics,
    Help,
    Settings
};

/// The ways from one screen or page to another. A change of screen takes effect once the current event is over.
/// Trouble on the way becomes a notice.
class Navigation {
public:
    virtual ~Navigation() = default;

    /// On top of the pages that are open.
    virtual void show(PageName page) = 0;
    /// To the page of a shortcut, in place of those that are open. Menu closes an open menu.
    virtual void jumpTo(Command shortcut) = 0;
    /// On a page on top of the others, which closes before `chosen` is called.
    virtual void chooseFolder(engine::Callback<void(const common::Path&)> chosen) = 0;
    virtual void share(const SharedBoard& board, const Duel& duel) = 0;
    virtual void shareGameInPlay() = 0;

    virtual void showGame() = 0;
    /// Goes on, as practice, from so many steps into a replay.
    virtual void playFrom(const Replay& replay, int steps) = 0;
    virtual void playShared(const SharedBoard& board) = 0;
    /// Makes them the settings, and goes to their game.
    virtual void playBy(BoardSpec board, const Rules& rules) = 0;
    /// Goes to the board in the clipboard.
    virtual void paste() = 0;
    virtual void open(Document document) = 0;
    virtual void openFile(const common::Path& path) = 0;
    virtual void watch(GameId game) = 0;
    virtual void watchLastGame() = 0;
    virtual void noteGameEnded() = 0;

    // Training, puzzles and the editors lie over whatever screen there was, and leaving goes back to that.
    virtual void playPuzzle(OpenedPuzzle opened) = 0;
    /// It is played once it has been made, whatever its seed.
    virtual void askForPuzzleLike(const puzzles::Recipe& kind) = 0;
    virtual void makeBoard() = 0;
    virtual void learn(Lesson lesson) = 0;
    virtual void beginDrills() = 0;
    virtual void beginTutorial() = 0;
    virtual void leaveTopScreen() = 0;
};

}  // namespace mines
