#pragma once

#include "game/minesweeper/profile/library/database.hpp"

// Each puts what a released version stored into the library, and adds nothing that is there already. They throw
// common::NewerFile and std::system_error. docs/files.md has the formats.
namespace mines {

/// What was left out, because it is damaged.
struct LeftOut {
    int entries = 0;   ///< lines or replays
    std::string file;  ///< in the folder, if it is one alone
};

LeftOut readHistory(std::string_view file, Database& database);
/// With the stars. The history comes first.
LeftOut readReplayFolder(const common::Path& folder, Database& database);
LeftOut readImportFolder(const common::Path& folder, Database& database);
/// After the games.
LeftOut readTraining(std::string_view file, Database& database);

/// Empty if there is none.
std::string readWhole(const common::Path& file);

}  // namespace mines
