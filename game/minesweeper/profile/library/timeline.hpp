#pragma once

#include "game/minesweeper/profile/library/columns.hpp"
#include "game/minesweeper/profile/statistics.hpp"

// The games and notes that count, in their order.
namespace mines {

/// On the table of games.
std::string_view conditionFor(Scope scope);
bool hasImportedGamesOfMine(Database& database);

struct TimelineVisitor {
    engine::Callback<void(const GameRecord&)> game;
    engine::Callback<void(const Note&)> note;
};

/// Visits what comes after that place, and returns the last.
Place walkTimeline(Database& database, Scope scope, const TimelineVisitor& visitor, Place after = -1);

Statistics statisticsOf(Database& database, Scope scope);

/// The statistics of the games played here. After a game only that game has to be read.
class RunningStatistics {
public:
    /// Returns the standing of `watched`, if that is among what was new.
    std::optional<Standing> catchUp(Database& database, std::optional<GameId> watched = {});
    const Statistics& statistics() const { return statistics_; }

private:
    Statistics statistics_;
    std::optional<std::int64_t> revision_;
    Place last_ = -1;
};

}  // namespace mines
