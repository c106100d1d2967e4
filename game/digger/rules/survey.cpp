#include "game/digger/rules/survey.hpp"

#include <deque>

namespace digger {

Survey survey(const Level& level) {
    // A breadth-first search in which only stones cost anything, so cells come out cheapest first.
    Survey result{level.stones};
    engine::Grid<std::optional<int>> cost(level.tiles.size());
    cost[level.digger] = 0;
    for (std::deque<Cell> open{level.digger}; !open.empty();) {
        const Cell cell = open.front();
        open.pop_front();
        if (level.tiles[cell].item == Item::Stones && cost[cell] <= result.stones) result.stones += kStonesInAGift;
        for (const Direction direction : kDirections) {
            const Cell next = cell + toward(direction);
            if (!cost.size().contains(next) || cost[next] || level.tiles[next].ground == Ground::Wall) continue;
            const bool stone = level.tiles[next].ground == Ground::Stone;
            cost[next] = *cost[cell] + (stone ? 1 : 0);
            if (stone) {
                open.push_back(next);
            } else {
                open.push_front(next);
            }
        }
    }
    forEachPoint(cost.size(), [&](Cell cell) {
        if (level.tiles[cell].item == Item::Diamond && (!cost[cell] || cost[cell] > result.stones))
            result.lost.push_back({cell, cost[cell]});
    });
    return result;
}

}  // namespace digger
