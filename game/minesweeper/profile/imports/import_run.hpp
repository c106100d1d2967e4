#pragma once

#include <functional>
#include <stop_token>

#include "game/minesweeper/profile/imports/import_archive.hpp"
#include "game/minesweeper/profile/replay_file.hpp"

namespace mines {

struct ImportReport {
    struct Failure {
        std::string file;
        std::string cause;
    };

    int files = 0;
    int filesDone = 0;
    std::vector<GameId> imported;
    std::vector<GameId> duplicates;
    std::vector<Failure> failures;
    int otherFiles = 0;    ///< in folders: neither replays, nor named like them
    int guessedNames = 0;  ///< of players, which may be in another encoding
    std::string problem;   ///< with our own folder. It ends the import
};

/// Whether it holds many replays: a folder, or an EVFS set.
bool isCollection(const common::Path& path);

/// Takes in files, folders with all that is below them, and EVFS sets. It only reads them, and throws nothing.
/// `progress` is called after each file. Once `stop` is requested it keeps what it has, and returns.
ImportReport importGames(std::span<const common::Path> paths, const common::Path& dataFolder,
                         const NameEncoding& encoding, const std::function<void(const ImportReport&)>& progress,
                         const std::stop_token& stop = {});

}  // namespace mines
