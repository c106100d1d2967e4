#pragma once

#include "game/common/storage/files.hpp"
#include "game/minesweeper/profile/game_record.hpp"

// Replays as files, in our own format and all the others.
namespace mines {

inline constexpr std::size_t kLargestReplay = std::size_t{64} << 20;

/// What names are in, where a file doesn't say. Nothing leaves that to common::likelyEncodingOf().
using NameEncoding = std::optional<std::string>;

struct LoadedReplay {
    Replay replay;                          ///< its player's name is harmless UTF-8
    std::optional<common::Message> caveat;  ///< if that name may be wrong
    std::string nameBytes;                  ///< if they aren't ASCII, and the file doesn't say what they are
    std::optional<GameId> id;               ///< which only our own format has, from its version 2
    bool shared = false;                    ///< likewise
    std::optional<GameId> original;         ///< in our exports, the fingerprint of the game that was exported
};

/// Tells the format by the contents; `name` only decides whose complaint is heard if none fits. Throws
/// std::runtime_error with the cause.
LoadedReplay decodeReplay(std::string_view file, const common::Path& name, const NameEncoding& encoding);
/// The same, and the message names the file. A game without a date gets the file's.
LoadedReplay loadReplay(const common::Path& path, const NameEncoding& encoding = {});
/// Whether it says that it is a replay, as some formats do.
bool isSignedAsReplay(std::string_view file);

/// When it was last written. Nothing if there is no such file.
std::optional<std::chrono::sys_seconds> dateOfFile(const common::Path& path);

/// By the ending of its name, in any letter case.
std::optional<ReplayFormat> formatOf(const common::Path& path);
bool canExport(ReplayFormat format);
/// Throws std::invalid_argument if the game can't be put in that format.
std::string exported(const Replay& replay, ReplayFormat format);

}  // namespace mines
