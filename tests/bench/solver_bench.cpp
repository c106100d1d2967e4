// How long it takes to go from a position in memory to every cell's exact chance.
// Usage: solver_bench FILE.mine...  Files are grouped by board size and mines.

#include <map>

#include "game/common/program.hpp"
#include "game/minesweeper/cli/position_file.hpp"
#include "game/minesweeper/rules/notation.hpp"
#include "tests/bench/timing.hpp"

int main(int argc, char** argv) {
    using namespace mines;
    return common::runProgram("solver_bench", {argv, argv + argc}, [](common::Arguments files) {
        std::map<BoardSpec, std::vector<double>> times;
        for (const std::string& file : files) {
            const Position position = loadPosition(file).position;
            const auto [width, height] = position.cells.size();
            times[{width, height, position.mines}].push_back(bench::medianSeconds(101, [&] {
                Counter counter;  // a new one each time, so that allocating is measured too
                if (oddsOf(position, counter).status != CountStatus::Exact)
                    throw std::runtime_error(file + " wasn't counted");
            }));
        }
        for (const auto& [board, seconds] : times) {
            common::print(engine::concat(notationOf(board), ": ", seconds.size(), " positions, median ",
                                         engine::fixed(1e3 * bench::median(seconds), 3), " ms, worst ",
                                         engine::fixed(1e3 * *std::max_element(seconds.begin(), seconds.end()), 3),
                                         " ms\n"));
        }
    });
}
