#include "game/minesweeper/solver/guessing/next_moves.hpp"

#include <algorithm>

#include "game/minesweeper/solver/guessing/coin_flips.hpp"

namespace mines {

double NextMoves::prospects() const {
    // Tuned on the expert games of seeds 1 to 60,000.
    constexpr double kSecondWeight = 0.2;  // of the second safest guess, beside the safest
    constexpr double kStuckValue = 0.97;   // having to guess again is worse than its risk alone
    constexpr double kOneSafeValue = 0.7;  // how far a single safe cell lets us forget the guess that may follow
    if (safeCells > 0) return safeCells > 1 ? 1 : kOneSafeValue + (1 - kOneSafeValue) * secondSafest;
    if (safest == 0) return std::min(1.0, 1 / arrangements);  // nothing more can be learnt
    return kStuckValue * (secondSafest > 0 ? safest + kSecondWeight * (secondSafest - safest) : safest);
}

NextMoves nextMovesIn(const Knowledge& knowledge, const Counter& odds, int enough) {
    NextMoves next;
    const auto consider = [&](double safety) {
        if (safety == 1) ++next.safeCells;
        next.secondSafest = std::max(next.secondSafest, std::min(next.safest, safety));
        next.safest = std::max(next.safest, safety);
    };
    for (const Square square : knowledge.safeCells()) {
        if (!isPlainlyDead(knowledge, square)) consider(1);
        if (next.safeCells >= enough) return next;
    }
    for (int i = 0; i < std::min(2, odds.interiorCells()); ++i) consider(1 - odds.interiorChance());
    const auto boxes = odds.frontier().boxes();
    for (int box = 0; box < std::ssize(boxes); ++box) {
        const double safety = 1 - odds.boxChance(box);
        for (const Square square : boxes[box].squares()) {
            if ((safety == 1 || safety > next.secondSafest) && !isPlainlyDead(knowledge, square)) consider(safety);
        }
    }
    if (next.safest == 0) next.arrangements = odds.arrangements().toDouble();
    return next;
}

}  // namespace mines
