#include "game/minesweeper/profile/library/timeline.hpp"

#include "game/minesweeper/profile/library/schema.hpp"

namespace mines {

using engine::concat;

std::string_view conditionFor(Scope scope) {
    switch (scope) {
        case Scope::Here: return "+format IS NULL AND removed IS NULL";  // the plus keeps SQLite off the index of seeds
        case Scope::Imported: return "mine = 1 AND removed IS NULL";
        case Scope::Together: break;
    }
    return "(+format IS NULL OR +mine) AND removed IS NULL";
}

bool hasImportedGamesOfMine(Database& database) {
    return database.number(concat("SELECT 1 FROM games WHERE ", conditionFor(Scope::Imported))) != 0;
}

Place walkTimeline(Database& database, Scope scope, const TimelineVisitor& visitor, Place after) {
    Rows games = database.query(concat("SELECT place, ", kHeadingColumns, ", ", kResultColumns,
                                       " FROM games WHERE place > ? AND ", conditionFor(scope), " ORDER BY place"),
                                {after});
    Rows notes = database.query(concat("SELECT place, ", kHeadingColumns,
                                       ", kind FROM notes WHERE place > ? AND removed IS NULL ORDER BY place"),
                                {after});
    const auto advance = [](Rows& rows) { return rows.next() ? std::optional(rows.number()) : std::nullopt; };
    std::optional<Place> game = advance(games);
    std::optional<Place> note = scope == Scope::Imported ? std::nullopt : advance(notes);
    while (game || note) {
        if (game && (!note || *game < *note)) {
            visitor.game(takeRecord(games));
            after = *std::exchange(game, advance(games));
        } else {
            const GameRecord record = takeHeading(notes);
            visitor.note({notes.choiceUpTo(NoteKind::StreakEnded), record});
            after = *std::exchange(note, advance(notes));
        }
    }
    return after;
}

Statistics statisticsOf(Database& database, Scope scope) {
    Statistics statistics;
    walkTimeline(
        database, scope,
        {[&](const GameRecord& game) { statistics.add(game); }, [&](const Note& note) { statistics.add(note); }});
    return statistics;
}

std::optional<Standing> RunningStatistics::catchUp(Database& database, std::optional<GameId> watched) {
    const std::int64_t revision = revisionOf(database);
    // If the walk fails half way, the next one starts over.
    if (std::exchange(revision_, std::nullopt) != revision) *this = {};
    std::optional<Standing> standing;
    const auto addGame = [&](const GameRecord& game) {
        const Standing added = statistics_.add(game);
        if (game.id == watched) standing = added;
    };
    last_ = walkTimeline(database, Scope::Here, {addGame, [this](const Note& note) { statistics_.add(note); }}, last_);
    revision_ = revision;
    return standing;
}

}  // namespace mines
