#pragma once

#include "game/minesweeper/profile/library/library_file.hpp"
#include "game/minesweeper/profile/library/marks.hpp"

// A backup is a copy of the library, without the games that were removed.
namespace mines {

inline constexpr std::string_view kBackupEnding = ".backup";

/// Replaces `file`, whole or not at all. Returns how many games it holds.
int writeBackup(LibraryFile& library, const common::Path& file);

/// By its first bytes.
bool isBackup(const common::Path& file);

struct Merge {
    int added = 0;
    int mended = 0;
    int duplicates = 0;
    int puzzles = 0;
    std::vector<EarlierMarks> earlier;  ///< for undoImport()
};

/// Adds what the library lacks. Throws common::NewerFile and common::DamagedFile for the backup too.
Merge mergeBackup(Database& database, const common::Path& file, ImportId import);

}  // namespace mines
