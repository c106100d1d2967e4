#pragma once

#include "game/minesweeper/profile/library/game_table.hpp"
#include "game/minesweeper/profile/library/library_file.hpp"
#include "game/minesweeper/profile/library/timeline.hpp"
#include "game/minesweeper/profile/library/training.hpp"
#include "tests/support/home.hpp"

namespace mines {

/// A look into a home's library, as another program would take it.
class LibraryProbe {
public:
    explicit LibraryProbe(const TestHome& home)
        : file(home.folders().data, [this](const common::Message& trouble) { reports += trouble.english + '\n'; }) {}

    /// The latest first.
    std::vector<ListedGame> games(const GameFilter& filter = {.withFirstClickLosses = true}, GameOrder order = {}) {
        return file.read([&](Database& database) { return findGames(database, listGames(database, filter, order)); });
    }
    Replay replay(GameId id) {
        return file.read([&](Database& database) { return loadReplayOf(database, findGame(database, id).value()); });
    }
    Tallies tallies(Scope scope = Scope::Here) {
        return file.read([&](Database& database) { return statisticsOf(database, scope).tallies(); });
    }
    Progress progress() { return file.read(progressOf); }
    void add(const std::vector<ListedGame>& added) {
        file.write([&](Database& database) {
            for (const ListedGame& game : added) addGame(database, game);
        });
    }
    /// Returns the problems.
    std::vector<std::string> review() {
        const GameReviews reviews = reviewGames(file, file.read(gamesToReview));
        file.write([&](Database& database) { recordTraining(database, reviews.entries); });
        return reviews.problems;
    }
    void run(const std::string& sql) {
        file.write([&](Database& database) { database.script(sql); });
    }

    std::string reports;
    LibraryFile file;
};

inline GameRecord resultOf(GameId id, Outcome outcome, engine::Millis time = 1s) {
    const std::chrono::sys_seconds date{std::chrono::seconds{1'767'225'600 + id % 100'000}};
    return {.id = id,
            .outcome = outcome,
            .date = date,
            .setup = {.seed = id},
            .time = time,
            .threeBv = {20, 20},
            .clicks = {25}};
}

}  // namespace mines
