#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "game/minesweeper/profile/attempt.hpp"

// The format of saved games and of our own replays: a log in batches, each with a checksum. See docs/files.md.
namespace mines {

enum class GameFileKind { Save, Replay };

inline constexpr int kGameFileVersion = 2;
inline constexpr std::string_view kSaveName = "minesweeper-save";
inline constexpr std::string_view kReplayName = "minesweeper-replay";

/// The first line. Both are of one length.
std::string headerOf(GameFileKind kind);

/// How much of an attempt a file holds.
struct Bookmark {
    std::string checksum;  ///< of the last batch; empty before the first
    bool hasMines = false;
    std::size_t steps = 0;
    std::size_t samples = 0;
    std::string state;  ///< the last such line
};

/// The batch that brings a file up to date, and moves `bookmark` on. Empty if there is nothing new.
std::string nextBatch(Bookmark& bookmark, const Attempt& attempt, engine::Millis elapsed);
/// The same for a game that is over. It closes the file. Only an export names a player.
std::string lastBatch(Bookmark& bookmark, const Attempt& attempt, std::chrono::sys_seconds date,
                      std::string_view player = {});

struct GameFile {
    Attempt attempt;  ///< with its clock stopped
    std::optional<std::chrono::sys_seconds> date;
    bool damaged = false;              ///< after some sound batches, of which `attempt` is made
    std::optional<Bookmark> bookmark;  ///< if the file can be added to as it is
    std::string player;
};

/// Reads a save or a replay of any version. Throws common::NewerFile and common::DamagedFile.
GameFile decodeGame(std::string_view file, GameFileKind kind);

}  // namespace mines
