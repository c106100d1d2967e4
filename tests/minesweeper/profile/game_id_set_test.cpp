#include "game/minesweeper/profile/game_id_set.hpp"

#include <set>

#include "tests/support/test.hpp"

namespace mines {

TEST_CASE("game id set: it agrees with std::set over many batches") {
    constexpr int kIds = 5000;
    engine::Random random(1);
    GameIdSet ids;
    std::set<GameId> expected;
    for (int turn = 0; turn < kIds; ++turn) {
        const auto id = static_cast<GameId>(random.below(kIds));
        REQUIRE(ids.insert(id) == expected.insert(id).second);
    }
    for (GameId id = 0; id < kIds; ++id) REQUIRE(ids.contains(id) == expected.contains(id));
}

}  // namespace mines
