#pragma once

#include "game/common/storage/files.hpp"
#include "game/minesweeper/profile/game_record.hpp"

// Replays as files, in our own format and all the others.
namespace mines {

inline constexpr std::size_t kLargestReplay = std::size_t{64} << 20;

/// The attempt's mines must have been laid.
Replay replayOf(const Attempt& attempt);
std::string encodeReplay(const Replay& replay);

/// Tells the format by the contents; `name` only decides whose complaint is heard if none fits. The player's name
/// comes out as harmless UTF-8. Throws std::runtime_error with the cause.
Replay decodeReplay(std::string_view file, const common::Path& name);
/// The same, and the message names the file.
Replay loadReplay(const common::Path& path);

/// By the ending of its name, in any letter case.
std::optional<ReplayFormat> formatOf(const common::Path& path);
bool canExport(ReplayFormat format);
/// Throws std::invalid_argument if the game can't be put in that format.
std::string exported(const Replay& replay, ReplayFormat format);

}  // namespace mines
