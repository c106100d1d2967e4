#pragma once

#include <functional>
#include <optional>
#include <string>

#include "engine/core/synth.hpp"
#include "game/common/ui/shell.hpp"
#include "game/minesweeper/play/importer.hpp"
#include "game/minesweeper/play/preferences.hpp"
#include "game/minesweeper/play/trainer.hpp"
#include "game/minesweeper/replay/sharing/shared_board.hpp"
#include "game/minesweeper/view/board/theme.hpp"

namespace mines {

/// A replay to watch.
struct OpenedReplay {
    Replay replay;
    std::string name;                  ///< for the files that it is exported to
    std::optional<GameRecord> record;  ///< if it is one of the player's own games
    std::optional<ImportedGame> imported;
    std::shared_ptr<const OpenedReplay> original;  ///< if this is the perfect game on that one's board
};

/// Where the page of files begins, and how far up it goes.
struct BrowsingPlaces {
    common::Path home;
    common::Path top;
};

/// The ways from one screen to another. Each takes effect once the current event is over.
class Navigation {
public:
    virtual ~Navigation() = default;
    virtual void watch(OpenedReplay opened) = 0;
    virtual void showGame() = 0;
    /// Goes on, as practice, from so many steps into a replay.
    virtual void playFrom(const Replay& replay, int steps) = 0;
    virtual void playShared(const SharedBoard& board) = 0;
    /// Opens it, or imports it if it is a folder or a set. Trouble becomes a notice.
    virtual void openFile(const common::Path& path) = 0;
    /// Makes them the settings, and goes to their game.
    virtual void playBy(BoardSpec board, const Rules& rules) = 0;

    // Training lies over whatever screen there was, and leaving it goes back to that.
    virtual void learn(Lesson lesson) = 0;
    virtual void beginDrills() = 0;
    virtual void beginTutorial() = 0;
    virtual void leaveTraining() = 0;
};

/// What every screen is given. All of it outlives them.
struct ScreenContext {
    common::Shell& shell;
    Navigation& navigation;
    Profile& profile;
    Preferences& preferences;
    Trainer& trainer;
    Importer& importer;
    const BrowsingPlaces& places;
    const ThemeLibrary& themes;
    const Theme& theme;  ///< the chosen one
    engine::Speaker& speaker;
    engine::Log log;
    std::function<void()> wake;  ///< makes the loop run a pass; called from other threads
    engine::Log output;
};

}  // namespace mines
