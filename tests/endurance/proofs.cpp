#include <map>

#include "engine/core/strings.hpp"
#include "game/common/options.hpp"
#include "tests/endurance/endurance.hpp"
#include "tests/minesweeper/solver/proof_checker.hpp"

namespace endurance {

/// Follows the hints through expert games, and has the checker replay every step of each.
void runProofs(common::Arguments arguments) {
    using namespace mines;
    Seed games = 10'000;
    common::Options options;
    options.value("games", "N", "", [&](std::string_view text) { games = common::parseInRange(text, 1, 1'000'000); });
    options.parse(arguments);

    std::map<std::size_t, int> lengths;
    for (Seed seed = 0; seed < games; ++seed) {
        Board board({kExpert, {.start = StartRule::Safe}, seed});
        Cell last;
        for (board.play({Action::Open, last}); !board.isOver(); board.play({Action::Open, last})) {
            const Position position = positionOf(board);
            const Hint hint = findCellToOpen(position, last).value();
            last = hint.advice.cell;
            if (hint.isGuess()) continue;
            ++lengths[hint.proof.size()];
            const BoardProof whole = withPlainMinesProved(hint.proof, hint.provenMines, position);
            const std::string fault = ProofChecker(position).faultIn(whole, {}, last, Known::Safe);
            if (!fault.empty())
                throw std::runtime_error(engine::concat("seed ", seed, ", cell ", last.x, ',', last.y, ": ", fault));
        }
    }
    for (const auto& [steps, hints] : lengths)
        common::print(engine::concat(engine::counted(static_cast<int>(steps), "step"), ": ",
                                     engine::counted(hints, "hint"), '\n'));
}

}  // namespace endurance
