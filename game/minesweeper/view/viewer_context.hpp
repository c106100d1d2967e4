#pragma once

#include "engine/scene.hpp"
#include "game/minesweeper/profile/profile.hpp"

namespace mines {

/// A replay to watch.
struct OpenedReplay {
    Replay replay;
    std::string name;                  ///< for the files that it is exported to
    std::optional<GameRecord> record;  ///< if it is on the player's own shelf, and so can be starred
};

/// What the scenes that cover the game are given. All of it must outlive them.
struct ViewerContext {
    Profile& profile;
    engine::WindowControl& window;
    engine::Log log;
    std::function<void()> wake;  ///< makes the loop run a pass; called from other threads
    std::function<void()> leave;
    /// Leaves, to play on from so many steps into a replay.
    std::function<void(const Replay&, int steps)> takeOver;
};

}  // namespace mines
