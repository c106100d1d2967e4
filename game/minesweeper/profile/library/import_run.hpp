#pragma once

#include <stop_token>

#include "engine/core/callback.hpp"
#include "game/minesweeper/profile/library/library_file.hpp"
#include "game/minesweeper/profile/library/marks.hpp"
#include "game/minesweeper/profile/replay_file.hpp"

namespace mines {

struct ImportReport {
    struct Failure {
        std::string file;
        std::string cause;
    };

    int files = 0;
    int filesDone = 0;
    int imported = 0;
    int mended = 0;
    int duplicates = 0;
    int puzzles = 0;                    ///< that a backup brought or bettered
    std::vector<GameId> notMine;        ///< those of all three that the player could still say are theirs
    std::vector<EarlierMarks> earlier;  ///< for undoImport()
    std::vector<Failure> failures;
    int otherFiles = 0;    ///< in folders: neither replays, nor named like them
    int guessedNames = 0;  ///< of players, which may be in another encoding
    std::string problem;   ///< with our own folder. It ends the import

    void add(const ImportReport& more);
};

struct ImportRequest {
    std::vector<common::Path> paths;
    NameEncoding encoding;
    bool mine = false;
    ImportId id = 0;
};

/// Whether it holds many replays: a folder, an EVFS set or a backup.
bool isCollection(const common::Path& path);

/// Takes in files, folders with all that is below them, EVFS sets, and the backups that are named. It only reads them,
/// and throws nothing. `progress` is called after each file. Once `stop` is requested it keeps what it has, and
/// returns.
ImportReport importGames(LibraryFile& library, const ImportRequest& request,
                         const engine::Callback<void(const ImportReport&)>& progress, const std::stop_token& stop = {});

}  // namespace mines
