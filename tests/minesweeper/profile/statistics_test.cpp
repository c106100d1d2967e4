#include "game/minesweeper/profile/counting.hpp"
#include "tests/support/library.hpp"

namespace mines {

TEST_CASE("what counts: the manual's table") {
    const auto changed = [](const engine::Callback<void(GameRecord&)>& change) {
        GameRecord game = resultOf(1, Outcome::Won);
        change(game);
        return whatCounts(game);
    };
    CHECK(changed([](GameRecord&) {}) == Counts{true, true, true, true});
    CHECK(changed([](GameRecord& game) { game.outcome = Outcome::Lost; }) == Counts{true, true});
    CHECK(changed([](GameRecord& game) { game.outcome = Outcome::Unfinished; }) == Counts{true, true});
    CHECK(changed([](GameRecord& game) { game.threeBv = {1, 1}; }) == Counts{true, true});
    CHECK(changed([](GameRecord& game) { game.shared = true; }) == Counts{true});
    CHECK(changed([](GameRecord& game) { game.practice = true; }) == Counts{});
}

TEST_CASE("statistics: streaks and the ten best times leave practice out") {
    Statistics statistics;
    GameId id = 0;
    for (int seconds = 30; seconds > 18; --seconds)
        CHECK(statistics.add(resultOf(++id, Outcome::Won, std::chrono::seconds{seconds})).rank == 1);
    statistics.add(resultOf(++id, Outcome::Lost));
    CHECK(statistics.add(resultOf(++id, Outcome::Won, 19s)).rank == 2);
    CHECK_FALSE(statistics.add(resultOf(++id, Outcome::Won, 99s)).rank);
    GameRecord again = resultOf(++id, Outcome::Won, 1s);
    again.practice = true;
    CHECK(statistics.add(again).practice);

    const Tally& tally = statistics.tallies().at({kExpert});
    CHECK(tally.ranked.games == 15);
    CHECK(tally.ranked.wins == 14);
    CHECK(tally.practice.games == 1);
    CHECK(tally.streak == 2);
    CHECK(tally.longestStreak == 12);
    CHECK(tally.best.size() == 10);
    CHECK(tally.best.front().time == 19s);
    CHECK(tally.best.back().time == 27s);
}

TEST_CASE("statistics: 14 wins in 44 games begun are no 100%") {
    Statistics statistics;
    for (GameId id = 0; id < 44; ++id) {
        if (id < 14) {
            statistics.add(resultOf(id, Outcome::Won));
        } else {
            statistics.add(Note{NoteKind::GivenUp, resultOf(id, Outcome::Unfinished, {})});
        }
    }
    const Tally& tally = statistics.tallies().at({kExpert});
    CHECK(tally.ranked.games == 14);
    CHECK(tally.ranked.givenUp == 30);
    CHECK(tally.ranked.winRate() == 14.0 / 44);
    CHECK(tally.form().winRate() == 14.0 / 44);
    CHECK(tally.streak == 0);
}

}  // namespace mines
