#include "game/minesweeper/solver/counting/odds.hpp"

namespace mines {

Odds oddsOf(const Position& position, Counter& counter) {
    Knowledge knowledge(position);
    Odds odds{counter.count(knowledge)};
    if (odds.status == CountStatus::Impossible && counter.culprit())
        odds.culprit = knowledge.cellOf(*counter.culprit());
    if (odds.status != CountStatus::Exact) return odds;

    odds.chances = engine::Grid<std::optional<double>>(knowledge.size());
    forEachPoint(knowledge.size(), [&](Cell cell) {
        const Square square = knowledge.squareOf(cell);
        const Fact fact = knowledge.fact(square);
        if (fact == Fact::Unknown) odds.chances[cell] = counter.chance(square);
        if (fact == Fact::Mine || fact == Fact::Safe) odds.chances[cell] = fact == Fact::Mine ? 1 : 0;
    });
    return odds;
}

}  // namespace mines
