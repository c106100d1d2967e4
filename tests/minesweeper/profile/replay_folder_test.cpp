#include "game/minesweeper/profile/replay_folder.hpp"

#include "tests/support/home.hpp"

namespace mines {

TEST_CASE("replay folder: keeps the records, the starred games and the last thousand") {
    const TestHome home;
    const ReplayFolder folder(home.root);
    Statistics statistics;
    constexpr GameId kRecord = 1;
    constexpr GameId kStarred = 2;
    constexpr GameId kUnstarred = 3;
    const auto longAgo = std::filesystem::file_time_type::clock::now() - 24h;
    for (GameId id = 1; id <= 1005; ++id) {
        const GameRecord record{id, id == kRecord ? Outcome::Won : Outcome::Lost, false, {}, {kBeginner, {}, id}, 9s};
        statistics.add(record);
        writeFile(folder.pathOf(id), "");
        std::filesystem::last_write_time(folder.pathOf(id), longAgo + std::chrono::seconds{id});
        if (id == kStarred || id == kUnstarred) folder.setStar(record, true);
        if (id == kUnstarred) folder.setStar(record, false);
    }
    writeFile(home.root / "mine.replay", "");
    folder.prune(statistics);

    for (GameId id = 1; id <= 1005; ++id) CHECK(exists(folder.pathOf(id)) == (id <= kStarred || id > 5));
    CHECK(exists(home.root / "mine.replay"));
    REQUIRE(folder.starred().size() == 1);
    CHECK(folder.starred()[0].id == kStarred);
}

}  // namespace mines
