#pragma once

#include <span>
#include <unordered_map>

#include "game/minesweeper/profile/imports/packed_game.hpp"
#include "game/minesweeper/profile/journal.hpp"

namespace mines {

struct PackPlace {
    std::uint64_t pack = 0;
    std::uint64_t offset = 0;
    std::uint32_t length = 0;
};

struct ImportedGame {
    GameRecord record;
    ReplayFormat format = ReplayFormat::Own;
    std::string player;
    PackPlace place;
    bool starred = false;
    bool mine = false;  ///< the player says so, and wants drills from it
    bool removed = false;
};

enum class ImportMark { Starred, Unstarred, Mine, NotMine, Removed };

/// The games that have been imported: packs of many games each, and a journal that lists them. Any number of processes
/// may share it. Functions throw as the journal's do.
class ImportArchive {
public:
    explicit ImportArchive(const common::Path& dataFolder)
        : folder_(dataFolder / "imports"), journal_(folder_ / "index", {"minesweeper-imports", 1}) {}

    const Journal& journal() const { return journal_; }
    Journal::Skipped readNew();
    /// Those that were removed too, as of the last reading.
    const std::vector<ImportedGame>& games() const { return games_; }
    bool holds(GameId id) const;

    /// Returns once they are on the disk.
    void add(std::span<const PackedGame> games) const;
    /// A pack goes with the last of its games.
    void mark(std::span<const GameId> ids, ImportMark mark) const;

    /// It reads nothing of this object that changes, so any thread may call it. Throws std::runtime_error, naming the
    /// file.
    Replay load(const ImportedGame& game) const;

private:
    common::Path pathOf(std::uint64_t pack) const { return folder_ / engine::concat(pack, ".pack"); }
    void readLine(std::string_view words);

    common::Path folder_;
    Journal journal_;
    std::vector<ImportedGame> games_;
    std::unordered_map<GameId, std::size_t> indexOf_;
};

}  // namespace mines
