// How long a hint takes, at every move of expert games that follow the hints. Usage: hint_bench [GAMES]

#include "game/common/program.hpp"
#include "game/minesweeper/solver/deduction/hint.hpp"
#include "tests/bench/timing.hpp"

int main(int argc, char** argv) {
    using namespace mines;
    return common::runProgram("hint_bench", {argv, argv + argc}, [](common::Arguments arguments) {
        const auto games = arguments.empty() ? 1000 : common::parseInRange(arguments[0], 1, 1'000'000);
        bench::Groups times;
        for (Seed seed = 0; seed < static_cast<Seed>(games); ++seed) {
            Board board({kExpert, {.start = StartRule::Safe}, seed});
            Cell last;
            board.play({Action::Open, last});
            while (!board.isOver()) {
                std::optional<Hint> hint;
                const double time = bench::medianSeconds(1, [&] { hint = findCellToOpen(positionOf(board), last); });
                times[hint.value().isGuess() ? "guesses" : "safe cells"].push_back(time);
                last = hint->advice.cell;
                board.play({Action::Open, last});
            }
        }
        common::print(bench::report(times, "hint"));
    });
}
