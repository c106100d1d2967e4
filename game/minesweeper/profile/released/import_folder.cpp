#include <fcntl.h>

#include <unordered_map>

#include "game/common/storage/text_file.hpp"
#include "game/minesweeper/profile/library/marks.hpp"
#include "game/minesweeper/profile/released/journal.hpp"
#include "game/minesweeper/profile/released/readers.hpp"

namespace mines {
namespace {

struct IndexedGame {
    std::uint64_t pack = 0;
    std::uint64_t offset = 0;
    std::uint32_t length = 0;
    ListedGame game;
    bool removed = false;
};

class ImportIndex {
public:
    const std::vector<IndexedGame>& games() const { return games_; }

    void read(FieldReader& line) {
        if (line.takes("game")) return readGame(line);
        const std::string_view mark = line.word();
        const auto found = indexOf_.find(line.number<GameId>());
        if (found == indexOf_.end()) return;
        IndexedGame& indexed = games_[found->second];
        if (mark == "starred" || mark == "unstarred") indexed.game.starred = mark == "starred";
        if (mark == "mine" || mark == "not-mine") indexed.game.mine = mark == "mine";
        if (mark == "removed") indexed.removed = true;
    }

private:
    void readGame(FieldReader& line) {
        IndexedGame indexed{line.number<std::uint64_t>(), line.number<std::uint64_t>(),
                            line.number<std::uint32_t>(0, 4 * kLargestReplay)};
        indexed.game.importedFrom = line.named(kFormatNames);
        const std::string_view player = line.word();
        if (!player.starts_with("by=")) throw std::invalid_argument("the player is missing");
        indexed.game.player = player.substr(3);
        std::ranges::replace(indexed.game.player, '\t', ' ');
        indexed.game.record = readRecord(line);
        const auto [entry, isNew] = indexOf_.try_emplace(indexed.game.record.id, games_.size());
        if (isNew) {
            games_.push_back(std::move(indexed));
        } else if (games_[entry->second].removed) {
            games_[entry->second] = std::move(indexed);
        }
    }

    std::vector<IndexedGame> games_;
    std::unordered_map<GameId, std::size_t> indexOf_;
};

/// After its checksum, a game in a pack is as the library packs it.
std::optional<std::string> replayIn(const common::Path& folder, const IndexedGame& indexed) {
    constexpr std::size_t kChecksumLength = 8;
    const common::Path pack = folder / engine::concat(indexed.pack, ".pack");
    if (indexed.length <= kChecksumLength || !std::filesystem::exists(pack)) return std::nullopt;
    const std::string bytes = common::File(pack, O_RDONLY).readAt(indexed.offset, indexed.length);
    if (bytes.size() != indexed.length || !bytes.starts_with(common::checksum(bytes.substr(kChecksumLength))))
        return std::nullopt;
    return bytes.substr(kChecksumLength);
}

}  // namespace

LeftOut readImportFolder(const common::Path& folder, Database& database) {
    ImportIndex index;
    int damaged =
        readJournal(readWhole(folder / "index"), "minesweeper-imports", [&](FieldReader& line) { index.read(line); });
    for (const IndexedGame& indexed : index.games()) {
        if (indexed.removed || !addGame(database, indexed.game, {.placing = Placing::ByDate})) continue;
        if (const auto replay = replayIn(folder, indexed)) {
            putReplay(database, indexed.game.record.id, *replay);
        } else {
            ++damaged;
        }
    }
    return {damaged};
}

}  // namespace mines
