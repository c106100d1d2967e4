#include "game/minesweeper/solver/guessing/guess_traits.hpp"

#include <algorithm>

#include "game/minesweeper/solver/guessing/coin_flips.hpp"
#include "game/minesweeper/solver/guessing/next_moves.hpp"

namespace mines {
namespace {

int interiorAround(const Knowledge& knowledge, const Counter& odds, Square square) {
    int count = 0;
    knowledge.forEach(square, knowledge.unknownAround(square),
                      [&](Square next) { count += odds.frontier().boxOf(next) ? 0 : 1; });
    return count;
}

/// From 0 to 1.
double upTo(double most, double value) {
    return std::min(value, most) / most;
}

}  // namespace

TraitFinder::TraitFinder(const Knowledge& knowledge, const Counter& odds)
    : knowledge_(knowledge), odds_(odds), before_(sumsOf(knowledge, odds)) {}

TraitFinder::Sums TraitFinder::sumsOf(const Knowledge& knowledge, const Counter& odds) {
    Sums sums;
    const auto addSafe = [&](Square square) {
        if (knowledge.unknownAround(square) == 0) return;
        double blank = 1;
        knowledge.forEach(square, knowledge.unknownAround(square),
                          [&](Square next) { blank *= odds.chance(next) == 1 ? 1 : 1 - odds.chance(next); });
        const int reach = interiorAround(knowledge, odds, square);
        sums.safeReach += reach;
        if (reach > 0) sums.noBlank *= 1 - blank;
    };
    for (const Square square : knowledge.safeCells()) addSafe(square);
    const auto boxes = odds.frontier().boxes();
    for (int box = 0; box < std::ssize(boxes); ++box) {
        const double chance = odds.boxChance(box);
        const double variance = chance * (1 - chance);
        for (const Square square : boxes[box].squares()) {
            if (chance == 0) addSafe(square);
            if (chance == 1) ++sums.certainMines;
            if (variance == 0) continue;
            ++sums.cells;
            sums.variance += variance;
            if (interiorAround(knowledge, odds, square) > 0) continue;
            sums.enclosedVariance += variance;
            if (isPlainlyDead(knowledge, square)) sums.deadVariance += variance;
        }
    }
    return sums;
}

void TraitFinder::addOutcome(Traits& traits, const Knowledge& after, const Counter& oddsAfter, double share) const {
    using enum Trait;
    constexpr int kMany = 5;
    const auto add = [&](Trait trait, double value) { traits.add(trait, share * std::clamp(value, -4.0, 4.0)); };
    const NextMoves next = nextMovesIn(after, oddsAfter, kMany);
    if (next.safeCells == 0) {
        add(Stuck, 2);
        add(RiskIfStuck, 10 * (1 - next.safest));
        add(SecondRiskIfStuck, 10 * (1 - next.secondSafest));
    } else if (next.safeCells == 1) {
        add(OneSafe, 2);
        add(RiskAfterOneSafe, 10 * (1 - next.secondSafest));
    }
    if (next.safeCells == 2) add(TwoSafe, 2);
    if (next.safeCells >= kMany) add(ManySafe, 2);
    add(Variety, 3 * (1 - share) - 1.5);

    const Sums sums = sumsOf(after, oddsAfter);
    add(SafeReach, 2 * upTo(12, sums.safeReach));
    add(SafeBlank, 2 * (1 - sums.noBlank));
    add(MinesFound, 3 * upTo(6, knowledge_.unknownMines() - after.unknownMines() + sums.certainMines));
    add(InteriorMines, 2 * (oddsAfter.interiorChance() - odds_.interiorChance()) * oddsAfter.interiorCells());
    add(InteriorCells, (odds_.interiorCells() - oddsAfter.interiorCells()) / 3.0);
    add(FrontierCells, (sums.cells - before_.cells) / 5);
    add(Variance, sums.variance - before_.variance);
    add(DeadVariance, 4 * (sums.deadVariance - before_.deadVariance));
    add(EnclosedVariance, 2 * (sums.enclosedVariance - before_.enclosedVariance));
    add(Stretches,
        static_cast<double>(std::ssize(oddsAfter.frontier().stretches()) - std::ssize(odds_.frontier().stretches())));
}

/// Of the unknown cells that hang together with it, up to a limit.
int TraitFinder::regionSizeAt(Square square) const {
    constexpr std::size_t kEnough = 100;
    std::vector<std::uint8_t> reached(knowledge_.squareCount());
    std::vector region{square};
    reached[square] = 1;
    for (std::size_t done = 0; done < region.size() && region.size() < kEnough; ++done) {
        knowledge_.forEach(region[done], knowledge_.unknownAround(region[done]), [&](Square next) {
            if (reached[next] == 0) region.push_back(next);
            reached[next] = 1;
        });
    }
    return static_cast<int>(std::min(region.size(), kEnough));
}

void TraitFinder::addPlace(Traits& traits, Square square) const {
    using enum Trait;
    int outside = 0;
    knowledge_.forEach(square, 0xff, [&](Square next) { outside += knowledge_.fact(next) == Fact::Outside ? 1 : 0; });
    const auto blocked = std::ranges::count_if(kNearby, [&](engine::Point offset) {
        const Fact fact = knowledge_.fact(knowledge_.moved(square, offset));
        return fact == Fact::Outside || fact == Fact::Mine;
    });
    if (outside > 0) traits.add(outside > 3 ? Corner : Edge, 1);
    traits.add(UnknownAround, (sizeOf(knowledge_.unknownAround(square)) - 4) / 2.0);
    traits.add(MinesAround, knowledge_.minesAround(square) / 2.0);
    traits.add(BlockedNearby, static_cast<double>(blocked - 6) / 5);
    const int unknown = knowledge_.unknownCells();
    const int region = regionSizeAt(square);
    traits.add(RegionShare, 2 - 2.0 * region / std::min(unknown, 100));
    traits.add(RegionSize, 2 - 2 * upTo(30, region));
    traits.add(Unknown, 2 * upTo(480, unknown) - 1);
    traits.add(FewUnknown, 2 - 2 * upTo(80, unknown));
    traits.add(FewInterior, 2 - 2 * upTo(30, odds_.interiorCells()));
    traits.add(Density, std::clamp(15 * (1.0 * knowledge_.unknownMines() / unknown - 0.22), -2.0, 2.0));

    const Frontier& frontier = odds_.frontier();
    const auto box = frontier.boxOf(square);
    if (!box) return traits.add(Interior, 1);
    const auto layer = std::ranges::find(frontier.order(), *box) - frontier.order().begin();
    const auto stretch =
        *std::ranges::find_if(frontier.stretches(), [&](Frontier::Stretch each) { return layer < each.end; });
    int cells = 0;
    int enclosed = 0;
    for (int index = stretch.first; index < stretch.end; ++index) {
        for (const Square each : frontier.boxes()[frontier.order()[index]].squares()) {
            ++cells;
            enclosed += interiorAround(knowledge_, odds_, each) == 0 ? 1 : 0;
        }
    }
    traits.add(StretchSize, 2 * upTo(30, cells));
    traits.add(StretchEnclosed, 2.0 * enclosed / cells);
}

}  // namespace mines
