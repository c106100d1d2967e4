#include "game/minesweeper/profile/replay_folder.hpp"

#include <set>

#include "game/common/storage/text_file.hpp"

namespace mines {

namespace fs = std::filesystem;

bool ReplayFolder::isStarred(GameId id) const {
    std::error_code ignored;
    return fs::exists(starOf(id), ignored);
}

void ReplayFolder::setStar(const GameRecord& record, bool starred) const {
    if (starred) return common::replaceFile(starOf(record.id), encodeRecord(record));
    fs::remove(starOf(record.id));
}

std::vector<GameRecord> ReplayFolder::starred() const {
    std::vector<GameRecord> records;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder_, ignored)) {
        if (entry.path().extension() != ".star") continue;
        const std::string line =
            common::plainTextWithHoles(common::readFile(entry.path(), kLargestReplay).value_or(""));
        if (const auto record = decodeRecord(engine::trimmed(line))) records.push_back(*record);
    }
    std::sort(records.begin(), records.end(), [](const GameRecord& a, const GameRecord& b) { return a.date > b.date; });
    return records;
}

std::vector<GameId> ReplayFolder::newestFirst() const {
    std::multimap<fs::file_time_type, GameId, std::greater<>> byAge;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder_, ignored)) {
        const auto id = engine::parseInteger<GameId>(entry.path().stem().string());
        if (id && entry.path() == pathOf(*id)) byAge.emplace(entry.last_write_time(ignored), *id);
    }
    std::vector<GameId> ids;
    for (const auto& [time, id] : byAge) ids.push_back(id);
    return ids;
}

void ReplayFolder::prune(const Statistics& statistics) const {
    if (statistics.recent().size() < Statistics::kRecentGames) return;
    std::set<GameId> wanted;
    for (const GameRecord& record : statistics.recent()) wanted.insert(record.id);
    for (const auto& [category, tally] : statistics.tallies()) {
        for (const GameRecord& record : tally.best) wanted.insert(record.id);
        for (const GameRecord& record : tally.cleared) wanted.insert(record.id);
        for (const GameRecord& record : tally.records.holders()) wanted.insert(record.id);
        for (const GameRecord& record : tally.clearedRecords.holders()) wanted.insert(record.id);
    }
    std::size_t newer = 0;
    for (const GameId id : newestFirst()) {
        if (newer++ >= Statistics::kRecentGames && !wanted.contains(id) && !isStarred(id)) fs::remove(pathOf(id));
    }
}

}  // namespace mines
