#include "game/digger/rules/route.hpp"

#include <queue>
#include <tuple>

#include "engine/core/fixed_step.hpp"
#include "game/digger/rules/stage.hpp"

namespace digger {
namespace {

class RouteFinder {
public:
    explicit RouteFinder(const Level& level) : tiles_(level.tiles), visits_(level.tiles.size()), at_(level.digger) {}

    Route find() && {
        while (const auto diamond = nearestDiamond()) walkTo(*diamond);
        return std::move(route_);
    }

private:
    struct Visit {
        int search = 0;
        Direction enteredBy = Direction::Right;
    };

    std::optional<Cell> nearestDiamond() {
        constexpr int kCostOfAStone = 12;
        using Entry = std::tuple<int, int, int>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        visits_[at_].search = ++search_;
        for (open.emplace(0, at_.x, at_.y); !open.empty();) {
            const auto [cost, x, y] = open.top();
            open.pop();
            if (tiles_[{x, y}].item == Item::Diamond) return Cell{x, y};
            for (const Direction direction : kDirections) {
                const Cell next = Cell{x, y} + toward(direction);
                if (!tiles_.size().contains(next) || tiles_[next].ground == Ground::Wall ||
                    visits_[next].search == search_)
                    continue;
                visits_[next] = {search_, direction};
                open.emplace(cost + (tiles_[next].ground == Ground::Stone ? kCostOfAStone : 1), next.x, next.y);
            }
        }
        return std::nullopt;
    }

    void walkTo(Cell goal) {
        std::vector<Direction> backwards;
        for (Cell cell = goal; cell != at_; cell = cell - toward(backwards.back())) {
            backwards.push_back(visits_[cell].enteredBy);
            route_.stones += tiles_[cell].ground == Ground::Stone ? 1 : 0;
            tiles_[cell] = {};
        }
        route_.moves.insert(route_.moves.end(), backwards.rbegin(), backwards.rend());
        at_ = goal;
    }

    engine::Grid<Tile> tiles_;
    engine::Grid<Visit> visits_;
    Cell at_;
    int search_ = 0;
    Route route_;
};

}  // namespace

Route routeThrough(const Level& level) {
    return RouteFinder(level).find();
}

int parSecondsOf(const Level& level) {
    constexpr int kPercentOfRoute = 125;
    const int steps = static_cast<int>(routeThrough(level).moves.size()) * Stage::kStepsPerCell;
    const int dodging = 2 * std::min(5, static_cast<int>(level.monsters.size()));
    const int par = steps / engine::FixedStep::kStepsPerSecond * kPercentOfRoute / 100 + 2 + dodging;
    return std::min(par, level.seconds.value_or(par));
}

}  // namespace digger
