#include "game/digger/rules/dead_end.hpp"

#include <deque>
#include <unordered_set>

#include "engine/core/fixed_step.hpp"
#include "game/digger/rules/survey.hpp"

namespace digger {
namespace {

/// Tries the stones in every order, opening up the map and closing it again.
class DigSearch {
public:
    explicit DigSearch(const Stage& stage)
        : tiles_(stage.tiles()),
          reached_(tiles_.size()),
          diamonds_(stage.diamondsLeft()),
          stones_(stage.stonesLeft()) {}

    bool mayClearFrom(Cell cell, std::uint64_t eaten = 0) {
        const std::size_t before = region_.size();
        const std::pair counts{diamonds_, stones_};
        flood(cell);
        if (diamonds_ == 0 || steps_ < 0) return true;
        const std::size_t known = region_.size();
        for (std::size_t index = 0; index < known && stones_ > 0; ++index) {
            --steps_;
            for (const Direction direction : kDirections) {
                const Cell stone = region_[index] + toward(direction);
                if (!isNew(stone) || tiles_[stone].ground != Ground::Stone) continue;
                const std::uint64_t more = eaten + engine::scramble(1 + (stone.x << 8 | stone.y));
                if (!tried_.insert(more).second) continue;
                steps_ -= kCostOfATry;
                --stones_;
                if (mayClearFrom(stone, more)) return true;
                ++stones_;
            }
        }
        for (; region_.size() > before; region_.pop_back()) reached_[region_.back()] = 0;
        std::tie(diamonds_, stones_) = counts;
        return false;
    }

private:
    static constexpr int kCostOfATry = 40;

    bool isNew(Cell cell) const { return tiles_.size().contains(cell) && reached_[cell] == 0; }

    void flood(Cell first) {
        const auto enter = [this](Cell cell) {
            reached_[cell] = 1;
            region_.push_back(cell);
            if (tiles_[cell].item == Item::Diamond) --diamonds_;
            if (tiles_[cell].item == Item::Stones) stones_ += kStonesInAGift;
        };
        std::size_t done = region_.size();
        for (enter(first); done < region_.size(); ++done, --steps_) {
            for (const Direction direction : kDirections) {
                const Cell next = region_[done] + toward(direction);
                if (isNew(next) && tiles_[next].ground == Ground::Floor) enter(next);
            }
        }
    }

    const engine::Grid<Tile>& tiles_;
    engine::Grid<std::uint8_t> reached_;
    std::vector<Cell> region_;
    std::unordered_set<std::uint64_t> tried_;
    int diamonds_;
    int stones_;
    int steps_ = 200'000;
};

/// How many cells each is away at least, or -1. A monster's touch may send the digger home.
engine::Grid<int> distancesIn(const Stage& stage) {
    const auto& tiles = stage.tiles();
    engine::Grid<int> distance(tiles.size(), -1);
    std::deque open{stage.cell()};
    if (!stage.monsters().all().empty()) open.push_back(stage.home());
    for (const Cell start : open) distance[start] = 0;
    for (; !open.empty(); open.pop_front()) {
        const Cell cell = open.front();
        for (const Direction direction : kDirections) {
            const Cell next = cell + toward(direction);
            if (!tiles.size().contains(next) || distance[next] >= 0 || tiles[next].ground == Ground::Wall) continue;
            distance[next] = distance[cell] + 1;
            open.push_back(next);
        }
    }
    return distance;
}

/// The digger may be about to enter the next cell, and a thing is eaten on entering.
int fewestStepsFor(int cells) {
    return (cells - 1) * Stage::kStepsPerCell;
}

/// A gift of time counts only if the time until then could take the digger to it.
bool timeMayBeEnough(const Stage& stage) {
    const engine::Grid<int> distance = distancesIn(stage);
    int cellsToGo = stage.diamondsLeft();
    std::vector<int> gifts;
    forEachPoint(distance.size(), [&](Cell cell) {
        const Item item = stage.tiles()[cell].item;
        if (item == Item::Diamond) cellsToGo = std::max(cellsToGo, distance[cell]);
        if (item == Item::Time && distance[cell] >= 0) gifts.push_back(distance[cell]);
    });
    std::ranges::sort(gifts);
    std::int64_t steps = *stage.stepsLeft();
    for (const int cells : gifts) {
        if (fewestStepsFor(cells) <= steps) steps += std::int64_t{kSecondsInAGift} * engine::FixedStep::kStepsPerSecond;
    }
    return fewestStepsFor(cellsToGo) <= steps;
}

}  // namespace

std::optional<DeadEnd> deadEndIn(const Stage& stage) {
    if (stage.outcome() != Outcome::Playing) return std::nullopt;
    const Level rest{.tiles = stage.tiles(), .digger = stage.cell(), .stones = stage.stonesLeft()};
    if (!survey(rest).lost.empty() || !DigSearch(stage).mayClearFrom(stage.cell())) return DeadEnd::TooFewStones;
    return !stage.stepsLeft() || timeMayBeEnough(stage) ? std::nullopt : std::optional(DeadEnd::TooLittleTime);
}

}  // namespace digger
