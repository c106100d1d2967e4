// How long it takes to go from a position in memory to every cell's exact chance.
// Usage: solver_bench FILE.mine...  Files are grouped by board size and mines.

#include "game/common/program.hpp"
#include "game/minesweeper/profile/input.hpp"
#include "game/minesweeper/rules/notation.hpp"
#include "game/minesweeper/solver/counting/odds.hpp"
#include "tests/bench/timing.hpp"

int main(int argc, char** argv) {
    using namespace mines;
    return common::runProgram("solver_bench", {argv, argv + argc}, [](common::Arguments files) {
        bench::Groups times;
        for (const std::string& file : files) {
            const Position position = loadInput(file).study.value().position;
            const auto [width, height] = position.cells.size();
            times[notationOf(BoardSpec{width, height, position.mines})].push_back(bench::medianSeconds(101, [&] {
                Counter counter;  // a new one each time, so that allocating is measured too
                if (oddsOf(position, counter).status != CountStatus::Exact)
                    throw std::runtime_error(file + " wasn't counted");
            }));
        }
        common::print(bench::report(times, "position"));
    });
}
