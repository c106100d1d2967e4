#include <set>
#include <unordered_map>

#include "game/minesweeper/profile/library/marks.hpp"
#include "game/minesweeper/profile/released/journal.hpp"
#include "game/minesweeper/profile/released/readers.hpp"

namespace mines {
namespace {

/// Decides as those versions did, so that their totals stay.
class HistoryReader {
public:
    explicit HistoryReader(Database& database) : database_(database) {}

    void read(FieldReader& line) {
        std::string note;
        GameRecord record = readRecord(line, &note);
        const Category category = Category::of(record.setup);
        ++lines_;
        if (note == "streak-ended") return endStreak(record, category);
        if (note == "streak-resumed") return resumeStreak(record.id, category);
        if (note == "best-cleared" || note == "best-restored") return changeBestTimes(category, note == "best-cleared");

        record.practice = isSharedWithAnother(record) || record.practice;
        if (record.outcome == Outcome::Unfinished) return addNote(database_, {NoteKind::Begun, record});
        if (!record.practice) lastEnding_.erase(category);
        addResult(record);
    }

private:
    struct Ending {
        GameId game = 0;
        GameId note = 0;
    };

    bool isSharedWithAnother(const GameRecord& record) {
        const auto [width, height, mines] = record.setup.board;
        const std::uint64_t shape = engine::scramble(static_cast<std::uint64_t>(mines) << 16 | width << 8 | height);
        std::optional<GameId>& only = onlyViewer_.try_emplace(shape ^ record.setup.seed, record.id).first->second;
        if (only != record.id) only.reset();
        return !only;
    }

    /// Two different lines with one id were both counted.
    void addResult(GameRecord record) {
        while (!addGame(database_, {record})) {
            const GameRecord there = findGame(database_, record.id)->record;
            if (there.date == record.date && there.time == record.time && there.setup == record.setup) return;
            record.id = engine::scramble(record.id + 1) & ~kImportedMark;
        }
        hasNewGames_ = true;
    }

    void endStreak(GameRecord record, const Category& category) {
        const GameId game = std::exchange(record.id, engine::scramble(record.id + lines_));  // a game could end several
        addNote(database_, {NoteKind::StreakEnded, record});
        lastEnding_[category] = {game, record.id};
    }

    void resumeStreak(GameId game, const Category& category) {
        const auto ending = lastEnding_.extract(category);
        if (ending && ending.mapped().game == game)
            takeBackNote(database_, ending.mapped().note, NoteKind::StreakEnded);
    }

    void changeBestTimes(const Category& category, bool clears) {
        if (!hasNewGames_) return;  // this part of the file has been taken in before
        const bool canRestore = cleared_.erase(category) > 0;
        if (!clears && canRestore) restoreBestTimes(database_, category, Scope::Here);
        if (clears && clearBestTimes(database_, category, Scope::Here)) cleared_.insert(category);
    }

    Database& database_;
    std::uint64_t lines_ = 0;
    bool hasNewGames_ = false;
    std::unordered_map<std::uint64_t, std::optional<GameId>> onlyViewer_;  ///< of each board
    std::map<Category, Ending> lastEnding_;
    std::set<Category> cleared_;
};

}  // namespace

LeftOut readHistory(std::string_view file, Database& database) {
    HistoryReader reader(database);
    return {readJournal(file, "minesweeper-history", [&](FieldReader& line) { reader.read(line); })};
}

}  // namespace mines
