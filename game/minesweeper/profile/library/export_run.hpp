#pragma once

#include <stop_token>

#include "game/minesweeper/profile/library/games.hpp"
#include "game/minesweeper/profile/library/library_file.hpp"

namespace mines {

struct ExportRequest {
    common::Path folder;
    ReplayFormat format = ReplayFormat::Own;
    std::string ownName;  ///< for the player's own games
};

struct ExportReport {
    struct Failure {
        std::string file;
        std::string cause;
    };

    int written = 0;
    int existing = 0;  ///< those files were left alone
    int withoutReplay = 0;
    std::vector<Failure> failures;

    int gamesDone() const { return written + existing + withoutReplay + static_cast<int>(failures.size()); }
};

/// The start of the names of a game's exported files.
std::string exportNameOf(const GameRecord& record);

/// Writes a file for each game, always under the same name, so that a second run writes only what is new. `progress` is
/// called now and then. Trouble with the folder or the library ends it, and is thrown.
ExportReport exportGames(LibraryFile& library, std::span<const GameId> ids, const ExportRequest& request,
                         const engine::Callback<void(const ExportReport&)>& progress, const std::stop_token& stop = {});

}  // namespace mines
