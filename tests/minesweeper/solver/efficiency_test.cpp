#include "engine/core/random.hpp"
#include "game/minesweeper/replay/par.hpp"
#include "game/minesweeper/replay/playback.hpp"
#include "game/minesweeper/solver/efficiency/fewest_clicks.hpp"
#include "game/minesweeper/solver/efficiency/zini.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/test.hpp"

namespace mines {
namespace {

/// A search through every sequence of clicks, by the game's own rules. It knows nothing of groups of chords.
int fewestClicksByTrying(const Minefield& field) {
    std::vector<Board> boards{Board({field.spec()}, field)};
    std::set<std::string> seen;
    for (int clicks = 1;; ++clicks) {
        std::vector<Board> next;
        bool won = false;
        for (const Board& board : boards) {
            forEachPoint(field.size(), [&](Cell cell) {
                if (board.cover(cell) == Cover::Flag) return;
                const Action action =
                    field.isMine(cell) ? Action::Mark : (board.isOpen(cell) ? Action::Chord : Action::Open);
                Board after = board;
                if (after.play({action, cell}).empty()) return;
                won = won || after.phase() == Phase::Won;
                if (seen.insert(pictureOf(after)).second) next.push_back(std::move(after));
            });
            if (won) return clicks;
        }
        boards = std::move(next);
    }
}

/// The length of the perfect game, once the rules have agreed that it wins.
int checkedFewestClicks(const Minefield& field) {
    const std::vector<Move> moves = perfectGameOn(field).value();
    const ReplaySummary summary = summarise(demonstrationOf(field, moves));
    CHECK(summary.phase == Phase::Won);
    CHECK(summary.clicks.total() == std::ssize(moves));
    return summary.clicks.total();
}

TEST_CASE("the fewest clicks on small boards are those that trying everything finds") {
    int savings = 0;
    for (unsigned seed = 0; seed < 120; ++seed) {
        constexpr std::array<BoardSpec, 4> kBoards{{{4, 3, 2}, {4, 4, 2}, {6, 2, 3}, {5, 3, 2}}};
        const Minefield field = layMines({kBoards[seed % kBoards.size()], {}, seed}, {});
        INFO(field.bits());
        const int fewest = checkedFewestClicks(field);
        CHECK(fewest == fewestClicksByTrying(field));
        savings += threeBvOf(Board({field.spec()}, field)).total - fewest;
    }
    CHECK(savings > 50);
}

TEST_CASE("the fewest clicks are the same however the board is turned, and never more than ZiNi") {
    for (Seed seed = 0; seed < 60; ++seed) {
        const BoardSpec spec = seed % 3 == 0 ? kIntermediate : BoardSpec{12, 9, 8 + static_cast<int>(seed) / 2};
        const Minefield field = layMines({spec, {}, seed}, {});
        std::vector<Cell> turned;
        for (const Cell mine : field.mines()) turned.push_back({spec.height - 1 - mine.y, mine.x});
        const int fewest = checkedFewestClicks(field);
        INFO("seed ", seed);
        CHECK(fewest == checkedFewestClicks(Minefield({spec.height, spec.width}, turned)));
        CHECK(fewest <= ziniOf(field, Zini::Greedy));
        CHECK(fewest <= ziniOf(field, Zini::Human));
    }
}

TEST_CASE("a board that is too large for the search has only ZiNi") {
    const Minefield field = layMines({{80, 80, 1300}, {}, 1}, {});
    const Par par = parOf(field);
    CHECK_FALSE(par.perfectGame);
    CHECK(par.zini < threeBvOf(Board({field.spec()}, field)).total);

    std::stop_source stopped;
    stopped.request_stop();
    CHECK_FALSE(perfectGameOn(layMines({kIntermediate}, {}), stopped.get_token()));
}

}  // namespace
}  // namespace mines
