// How long the search for the fewest clicks takes, and how often it gives up. Usage: efficiency_bench [WxHxM]...

#include <sys/resource.h>

#include <algorithm>
#include <chrono>

#include "engine/core/strings.hpp"
#include "game/common/program.hpp"
#include "game/minesweeper/rules/notation.hpp"
#include "game/minesweeper/solver/efficiency/fewest_clicks.hpp"

int main(int argc, char** argv) {
    using namespace mines;
    return common::runProgram("efficiency_bench", {argv, argv + argc}, [](common::Arguments arguments) {
        for (const std::string& name : arguments) {
            const BoardSpec board = parseBoard(name);
            const Seed boards =
                board.size().area() <= kExpert.size().area() && board.mines <= kExpert.mines ? 1000 : 10;
            std::vector<double> times;
            int failures = 0;
            for (Seed seed = 0; seed < boards; ++seed) {
                const Minefield field = layMines({board, {}, seed}, {});
                const auto start = std::chrono::steady_clock::now();
                failures += perfectGameOn(field) ? 0 : 1;
                times.push_back(
                    std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
            }
            std::ranges::sort(times);
            rusage usage{};
            getrusage(RUSAGE_SELF, &usage);
            common::print(engine::concat(name, ": ", boards, " boards, median ",
                                         engine::fixed(times[times.size() / 2], 1), " ms, worst ",
                                         engine::fixed(times.back(), 1), " ms, gave up on ", failures, "; ",
                                         usage.ru_maxrss / 1024, " MiB so far\n"));
        }
    });
}
