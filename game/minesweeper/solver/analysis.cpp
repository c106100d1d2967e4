#include "game/minesweeper/solver/analysis.hpp"

#include "engine/core/strings.hpp"
#include "game/minesweeper/solver/guessing/player.hpp"

namespace mines {
namespace {

std::string problemWith(const Position& position, const Knowledge& knowledge, const Counter& counter,
                        CountStatus status) {
    using engine::concat;
    if (status == CountStatus::TooHard) {
        return concat("the position is too hard to count exactly within the budget of ", ArrangementGraph::kMostWeights,
                      " partial counts");
    }
    if (!counter.culprit()) {
        return concat("the position is impossible: no arrangement of ", engine::counted(position.mines, "mine"),
                      ", as the header has it, fits the numbers");
    }
    const Cell cell = knowledge.cellOf(*counter.culprit());
    return concat("the position is impossible: the ", static_cast<int>(position.cells[cell]), " at cell ", cell.x, ',',
                  cell.y, " (x,y from 0) can't be right along with the cells around it");
}

}  // namespace

Odds oddsOf(const Position& position, Counter& counter) {
    Knowledge knowledge(position);
    const CountStatus status = counter.count(knowledge);
    if (status != CountStatus::Exact) return {status, {}, problemWith(position, knowledge, counter, status)};

    Odds odds{status, engine::Grid<std::optional<double>>(knowledge.size())};
    forEachPoint(knowledge.size(), [&](Cell cell) {
        const Square square = knowledge.squareOf(cell);
        const Fact fact = knowledge.fact(square);
        if (fact == Fact::Unknown) odds.chances[cell] = counter.chance(square);
        if (fact == Fact::Mine || fact == Fact::Safe) odds.chances[cell] = fact == Fact::Mine ? 1 : 0;
    });
    return odds;
}

std::optional<Cell> bestMoveIn(const Position& position) {
    Knowledge knowledge(position);
    if (knowledge.unknownCells() == knowledge.unknownMines()) return std::nullopt;
    return knowledge.cellOf(Player().choose(knowledge).square);
}

std::optional<Verdict> judgeLoss(const Position& before, std::span<const Cell> fatal) {
    /// A difference that rounds away isn't worth a reproach.
    constexpr double kTolerance = 0.005;
    Counter counter;
    const Odds odds = oddsOf(before, counter);
    if (odds.status != CountStatus::Exact) return std::nullopt;
    const auto riskOf = [&](Cell cell) { return odds.chances[cell].value_or(1); };
    const Cell worst =
        *std::max_element(fatal.begin(), fatal.end(), [&](Cell a, Cell b) { return riskOf(a) < riskOf(b); });

    Cell safest = worst;
    forEachPoint(before.cells.size(), [&](Cell cell) {
        const auto rank = [&](Cell c) { return std::pair(riskOf(c), kingDistance(c, worst)); };
        if (rank(cell) < rank(safest)) safest = cell;
    });
    const double risk = riskOf(worst);
    if (riskOf(safest) == 0) return Verdict{Verdict::Kind::Mistake, risk, safest, 0};

    // The best guess isn't always the safest. It may be a little riskier, and then anything as safe is fair. Or it may
    // be a coin flip that can't be avoided, which excuses only that flip.
    constexpr double kLittle = 0.05;
    const Cell best = bestMoveIn(before).value_or(safest);
    const Cell yardstick = riskOf(best) <= riskOf(safest) + kLittle ? best : safest;
    const bool sameFlip = kingDistance(worst, best) <= 1 && risk <= riskOf(best) + kTolerance;
    if (risk < 1 && (sameFlip || risk <= riskOf(yardstick) + kTolerance))
        return Verdict{Verdict::Kind::ForcedGuess, risk};
    return Verdict{risk == 1 ? Verdict::Kind::Mistake : Verdict::Kind::PoorGuess, risk, yardstick, riskOf(yardstick)};
}

}  // namespace mines
