#include "game/minesweeper/profile/seen_boards.hpp"

#include <map>
#include <set>

#include "tests/support/test.hpp"

namespace mines {

TEST_CASE("seen boards: they agree with a plain map while the table grows") {
    engine::Random random(5);
    SeenBoards seenBoards;
    std::map<std::pair<int, Seed>, std::set<GameId>> viewers;
    for (int i = 0; i < 5000; ++i) {
        const Setup setup{.board = {9, 9, 10 + random.below(2)}, .seed = random.next() % 1500};
        const GameId game = random.next() % 2;
        auto& known = viewers[{setup.board.mines, setup.seed}];
        known.insert(game);
        REQUIRE(seenBoards.sharedWithAnother(setup, game) == (known.size() > 1));
    }
}

}  // namespace mines
