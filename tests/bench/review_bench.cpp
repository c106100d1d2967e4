// How long the coach takes over a game that is in memory.
// Usage: review_bench FILE...  Files are grouped by board size and mines.

#include "game/common/program.hpp"
#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/replay/coach.hpp"
#include "game/minesweeper/rules/notation.hpp"
#include "tests/bench/timing.hpp"

int main(int argc, char** argv) {
    using namespace mines;
    return common::runProgram("review_bench", {argv, argv + argc}, [](common::Arguments files) {
        bench::Groups times;
        for (const std::string& file : files) {
            const Replay replay = loadReplay(file).replay;
            times[notationOf(replay.setup().board)].push_back(bench::medianSeconds(11, [&] { review(replay); }));
        }
        common::print(bench::report(times, "game"));
    });
}
