// How long graded boards take to deal, and clicks to judge under strict guessing. Usage: dealing_bench [SEEDS]

#include "game/common/program.hpp"
#include "game/minesweeper/rules/notation.hpp"
#include "game/minesweeper/solver/dealing/fair_guess.hpp"
#include "game/minesweeper/solver/dealing/no_guess.hpp"
#include "game/minesweeper/solver/guessing/player.hpp"
#include "tests/bench/timing.hpp"

namespace {

using namespace mines;
using engine::concat;

void timeGrades(int seeds) {
    bench::Groups times;
    for (const BoardSpec board : {kIntermediate, kExpert, BoardSpec{30, 20, 130}}) {
        for (const auto& [grade, name] : kGradeNames) {
            for (int seed = 0; seed < seeds; ++seed) {
                const Setup setup{board, {.start = StartRule::NoGuess, .grade = grade}, static_cast<Seed>(seed)};
                engine::Random random(setup.seed);
                const Cell first{random.below(board.width), random.below(board.height)};
                bool dealt = false;
                const double time = bench::medianSeconds(1, [&] { dealt = dealMines(setup, first).has_value(); });
                times[concat(notationOf(board), ' ', name, dealt ? "" : " FAILED")].push_back(time);
            }
        }
    }
    common::print(bench::report(times, "board"));
}

/// Only the clicks that take a count: the computer's guesses, and its hardest deductions.
void timeRulings(int games) {
    std::vector<double> times;
    for (int seed = 0; seed < games; ++seed) {
        Board board({kExpert, {.guessing = Guessing::Strict}, static_cast<Seed>(seed)});
        board.play({Action::Open, {}});
        while (!board.isOver()) {
            const Move move{Action::Open, bestMoveIn(positionOf(board)).value()};
            std::optional<Ruling> ruling;
            const double time = bench::medianSeconds(1, [&] {
                if (needsRuling(move, board)) ruling = rulingOn(move, board);
            });
            if (ruling) times.push_back(time);
            if (ruling && ruling->field) board.setMines(*ruling->field);
            board.play(move);
        }
    }
    std::ranges::sort(times);
    common::print(concat("judged clicks: ", times.size(), ", 99th percentile ",
                         engine::fixed(1e3 * times[times.size() * 99 / 100], 3), " ms, worst ",
                         engine::fixed(1e3 * times.back(), 3), " ms\n"));
}

}  // namespace

int main(int argc, char** argv) {
    return common::runProgram("dealing_bench", {argv, argv + argc}, [](common::Arguments arguments) {
        const int seeds =
            arguments.empty() ? 1000 : static_cast<int>(common::parseInRange(arguments[0], 10, 1'000'000));
        timeGrades(seeds);
        timeRulings(seeds);
    });
}
