// How long the statistics screen and the table of games wait, with 100,000 games on record.
// Usage: history_bench FOLDER. It leaves the history there, so that compare.py can use FOLDER as XDG_DATA_HOME.

#include "game/common/program.hpp"
#include "game/minesweeper/profile/profile.hpp"
#include "tests/bench/timing.hpp"

int main(int argc, char** argv) {
    using namespace mines;
    return common::runProgram("history_bench", {argv, argv + argc}, [](common::Arguments arguments) {
        if (arguments.size() != 1) throw std::runtime_error("give it an empty folder");
        const common::Path folder = std::filesystem::absolute(arguments[0]) / "minesweeper";
        if (std::filesystem::exists(folder)) throw std::runtime_error(folder.string() + " is in the way");

        engine::Random random(1);
        std::string history = "minesweeper-history 1\n";
        for (int game = 0; game < 100'000; ++game) {
            history += encodeRecord({random.next() >> 12,
                                     static_cast<Outcome>(random.below(2)),
                                     false,
                                     std::chrono::sys_seconds{std::chrono::seconds{1'700'000'000 + 200 * game}},
                                     {.seed = random.next() >> 12},
                                     engine::Millis{60'000 + random.below(200'000)},
                                     {170, 170},
                                     {150, 60, 40}});
        }
        common::replaceFile(folder / "history", history);

        const double seconds = bench::medianSeconds(11, [&] {
            Profile profile({folder, folder}, common::printDiagnostic, [] {});
            const auto loading = profile.loadStatistics();
            profile.flush();
        });
        common::print("statistics of 100,000 games: " + engine::fixed(seconds * 1e3, 1) + " ms\n");

        std::optional<AllGames> games;
        const double opening = bench::medianSeconds(11, [&] {
            Profile profile({folder, folder}, common::printDiagnostic, [] {});
            auto listing = profile.listGames();
            profile.flush();
            games = listing.take();
            tableOf(*games, {}, {});
        });
        double sorting = 0;
        for (int column = 0; column <= static_cast<int>(GameColumn::Player); ++column) {
            const GameOrder order = GameOrder::by(static_cast<GameColumn>(column));
            sorting = std::max(sorting, bench::medianSeconds(11, [&] { tableOf(*games, {}, order); }));
        }
        common::print(engine::concat("their table opens in ", engine::fixed(opening * 1e3, 1),
                                     " ms, and the slowest column sorts in ", engine::fixed(sorting * 1e3, 1),
                                     " ms\n"));
    });
}
