#include "game/minesweeper/profile/library/training.hpp"

#include "engine/core/lists.hpp"
#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/profile/library/drill_words.hpp"
#include "game/minesweeper/profile/library/games.hpp"

namespace mines {
namespace {

/// Its source is missing for what released versions kept of a game that is no longer there.
void addReviewOf(Database& database, GameId game) {
    database.run("INSERT OR IGNORE INTO reviews (game, source) VALUES (?1, (SELECT id FROM games WHERE id = ?1))",
                 {game});
}

void store(Database& database, const ReviewedGame& game) {
    addReviewOf(database, game.game);
    for (const auto& [lesson, met] : game.encounters) {
        database.run("INSERT INTO encounters VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                     {game.game, nameOf(kLessonNames, lesson), game.day, met.cameUp, met.missed, met.time});
    }
    database.run("DELETE FROM to_review WHERE game = ?", {game.game});
}

void store(Database& database, const Drill& drill) {
    addReviewOf(database, drill.id.game);
    database.run("INSERT OR IGNORE INTO drills VALUES (?, ?, ?, ?)",
                 {drill.id.game, drill.id.step, drill.date, wordsOfPosition(drill)});
}

void store(Database& database, const DrillAnswer& answer) {
    database.run("INSERT OR IGNORE INTO answers SELECT game, step, ?, ?, NULL FROM drills WHERE game = ? AND step = ?",
                 {answer.date, answer.result == DrillResult::Solved, answer.drill.game, answer.drill.step});
}

void store(Database& database, LessonDone done) {
    database.run("INSERT INTO lessons (lesson) VALUES (?) ON CONFLICT DO UPDATE SET import = NULL",
                 {nameOf(kLessonNames, done.lesson)});
}

std::optional<Lesson> takeLesson(Rows& row) {
    const auto* lesson = std::ranges::find(kLessonNames, row.bytes(), &engine::Named<Lesson>::name);
    return lesson != kLessonNames.end() ? std::optional(lesson->value) : std::nullopt;
}

void addEncounters(Database& database, Progress& progress) {
    Rows row = database.query(
        "SELECT lesson, day, sum(came_up), sum(missed), sum(time) FROM (SELECT * FROM encounter_sums UNION ALL "
        "SELECT lesson, day, -came_up, -missed, -time FROM encounters WHERE game IN (SELECT id FROM games WHERE "
        "removed IS NOT NULL)) "
        "GROUP BY lesson, day HAVING sum(came_up) > 0");
    while (row.next()) {
        const auto lesson = takeLesson(row);
        ReviewedGame sum{.day = row.day()};
        if (lesson) sum.encounters[*lesson] = {row.count(), row.count(), row.time()};
        progress.add(sum);
    }
}

void addDrills(Database& database, Progress& progress) {
    Rows row = database.query(
        "SELECT game, step, date, position FROM drills WHERE game NOT IN (SELECT id FROM games WHERE removed IS NOT "
        "NULL) "
        "ORDER BY date DESC, game < 0 DESC, game DESC, step DESC LIMIT ?",
        {Progress::kMostDrills});
    while (row.next()) {
        const DrillId id{row.id(), row.count()};
        const auto date = row.date();
        const auto drill = drillFromWords(id, date, row.bytes());
        if (!drill) continue;
        progress.add(*drill);
        Rows answer = database.query("SELECT date, solved FROM answers WHERE game = ? AND step = ? ORDER BY rowid",
                                     {id.game, id.step});
        while (answer.next())
            progress.add(DrillAnswer{id, answer.date(), answer.truth() ? DrillResult::Solved : DrillResult::Missed});
    }
}

std::optional<Replay> replayToReview(Database& database, GameId id, std::vector<std::string>& problems) {
    const auto game = findGame(database, id);
    if (!game) return std::nullopt;
    if (findKeptReplay(database, id)) return loadReplayOf(database, *game);
    problems.push_back(common::tr("The replay of {date} is damaged. Importing its file, or a backup, mends it.",
                                  {{"date", dayOf(game->record)}}));
    return std::nullopt;
}

}  // namespace

void addTrainingEntry(Database& database, const TrainingEntry& entry) {
    std::visit([&](const auto& each) { store(database, each); }, entry);
}

void recordTraining(Database& database, std::span<const TrainingEntry> entries) {
    for (const TrainingEntry& entry : entries) {
        const auto game = reviewedIn(entry);
        if (!game || database.number("SELECT 1 FROM to_review WHERE game = ?", {*game}) != 0)
            addTrainingEntry(database, entry);
    }
}

Progress progressOf(Database& database) {
    Progress progress;
    for (Rows row = database.query("SELECT lesson FROM lessons"); row.next();) {
        if (const auto lesson = takeLesson(row)) progress.add(LessonDone{*lesson});
    }
    addEncounters(database, progress);
    addDrills(database, progress);
    return progress;
}

std::vector<GameId> gamesToReview(Database& database) {
    return database.ids(
        "SELECT id FROM to_review CROSS JOIN games ON id = game WHERE removed IS NULL ORDER BY place DESC");
}

GameReviews reviewGames(LibraryFile& library, std::span<const GameId> ids, const std::stop_token& stop) {
    GameReviews reviews;
    for (const GameId id : ids) {
        std::optional<Replay> replay;
        try {
            replay = library.read([&](Database& database) { return replayToReview(database, id, reviews.problems); });
        } catch (const std::runtime_error& error) {
            reviews.problems.emplace_back(error.what());
        }
        if (!replay) continue;
        Harvest harvest = harvestOf(*replay, id, stop);
        if (stop.stop_requested()) break;
        engine::append(reviews.entries, harvest.drills);
        reviews.entries.emplace_back(
            ReviewedGame{id, localDayOf(replay->date.value_or(dateNow())), std::move(harvest.encounters)});
    }
    return reviews;
}

}  // namespace mines
