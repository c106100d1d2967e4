// How long a hint takes, by the length of its proof, at every move of expert games that follow the hints. Usage:
// hint_bench [GAMES]

#include "game/common/program.hpp"
#include "game/minesweeper/solver/deduction/hint.hpp"
#include "tests/bench/timing.hpp"

namespace {

std::string groupOf(const mines::BoardProof& proof) {
    if (proof.back().kind == mines::StepKind::Searched) return "too many cases to list";
    const bool hasCases = std::ranges::count(proof, mines::StepKind::Suppose, &mines::ProofStep<mines::Cell>::kind) > 1;
    std::string length = "over 20 steps";
    if (proof.size() <= 20) length = "9 to 20 steps";
    if (proof.size() <= 8) length = "5 to 8 steps";
    if (proof.size() <= 4) length = "2 to 4 steps";
    if (proof.size() == 1) length = "1 step";
    return hasCases ? length + ", with cases" : length;
}

}  // namespace

int main(int argc, char** argv) {
    using namespace mines;
    return common::runProgram("hint_bench", {argv, argv + argc}, [](common::Arguments arguments) {
        const auto games = arguments.empty() ? 1000 : common::parseInRange(arguments[0], 1, 1'000'000);
        bench::Groups times;
        std::size_t longest = 0;
        for (Seed seed = 0; seed < static_cast<Seed>(games); ++seed) {
            Board board({kExpert, {.start = StartRule::Safe}, seed});
            Cell last;
            board.play({Action::Open, last});
            while (!board.isOver()) {
                std::optional<Hint> hint;
                const double time = bench::medianSeconds(1, [&] { hint = findCellToOpen(positionOf(board), last); });
                times[hint.value().isGuess() ? "guesses" : groupOf(hint->proof)].push_back(time);
                longest = std::max(longest, hint->proof.size());
                last = hint->advice.cell;
                board.play({Action::Open, last});
            }
        }
        common::print(engine::concat(bench::report(times, "hint"), "the longest proof: ", longest, " steps\n"));
    });
}
