#include "game/digger/rules/endless.hpp"

#include <algorithm>

#include "engine/core/fixed_step.hpp"
#include "engine/core/random.hpp"
#include "engine/core/strings.hpp"
#include "game/digger/rules/level_reader.hpp"
#include "game/digger/rules/route.hpp"
#include "game/digger/rules/stage.hpp"

namespace digger {
namespace {

/// A maze whose *junctions* are the cells with two odd coordinates.
class Mason {
public:
    Mason(std::uint64_t seed, int index)
        : random_(engine::scramble(seed) + index),
          index_(index),
          map_({15 + 2 * std::min(7, (index + 1) / 2), 9 + 2 * std::min(3, (index + 2) / 4)}, '#') {
        forEachPoint(map_.size(), [&](Cell cell) {
            if (cell.x % 2 == 1 && cell.y % 2 == 1) junctions_.push_back(cell);
        });
    }

    std::string build() {
        home_ = anyOf(junctions_);
        carveFrom(home_);
        addLoops();
        for (int count = 1 + index_ % 3; count > 0; --count) addHall();
        map_[home_] = '/';
        for (int count = std::min(4, 1 + index_ / 3); count > 0; --count) addVault();
        addShortcuts();
        scatter('!', std::min(7, (index_ + 4) / 3), map_.size().w / 2);
        scatter('D', std::min(26, 8 + index_), 2);
        scatter('+', index_ < 2 ? 1 : 2, 3);
        scatter('*', index_ < 4 ? 0 : 1, 3);

        std::string rows;
        forEachPoint(map_.size(),
                     [&](Cell cell) { rows += engine::concat(map_[cell], cell.x + 1 == map_.size().w ? "\n" : ""); });
        return rows;
    }

    engine::Size size() const { return map_.size(); }

private:
    Cell anyOf(const std::vector<Cell>& cells) { return cells[random_.below(static_cast<int>(cells.size()))]; }

    /// The cells between it and the next junctions that hold `symbol`.
    std::vector<Cell> sidesOf(Cell junction, char symbol) const {
        std::vector<Cell> sides;
        for (const Direction direction : kDirections) {
            const Cell side = junction + toward(direction);
            if (map_.size().contains(junction + toward(direction, 2)) && map_[side] == symbol) sides.push_back(side);
        }
        return sides;
    }

    void carveFrom(Cell junction) {
        map_[junction] = ' ';
        while (true) {
            std::vector<Cell> sides = sidesOf(junction, '#');
            std::erase_if(sides, [&](Cell side) { return map_[side * 2 - junction] != '#'; });
            if (sides.empty()) return;
            const Cell side = anyOf(sides);
            map_[side] = ' ';
            carveFrom(side * 2 - junction);
        }
    }

    /// A dead end is a trap once there are hunters.
    void addLoops() {
        for (const Cell junction : junctions_) {
            const std::vector<Cell> walls = sidesOf(junction, '#');
            if (!walls.empty() && (sidesOf(junction, ' ').size() == 1 || random_.below(4) == 0))
                map_[anyOf(walls)] = ' ';
        }
    }

    void addHall() {
        const int width = 3 + 2 * random_.below(2);  // apart, because compilers order arguments differently
        const engine::Rect hall = engine::Rect::of(anyOf(junctions_), {width, 3});
        forEachPoint(hall.intersection(engine::Rect::of({}, map_.size()).inset(1)),
                     [&](Cell cell) { map_[cell] = ' '; });
    }

    /// A diamond behind stones, where that leaves no neighbour a dead end.
    void addVault() {
        std::vector<Cell> sites = junctions_;
        std::erase_if(sites, [&](Cell site) {
            const std::vector<Cell> doors = sidesOf(site, ' ');
            return map_[site] != ' ' || kingDistance(site, home_) < 4 ||
                   std::ranges::any_of(doors, [&](Cell door) { return sidesOf(door * 2 - site, ' ').size() < 3; });
        });
        if (sites.empty()) return;
        const Cell site = anyOf(sites);
        for (const Cell door : sidesOf(site, ' ')) map_[door] = '@';
        map_[site] = 'D';
    }

    void addShortcuts() {
        for (const Cell junction : junctions_) {
            const std::vector<Cell> walls = sidesOf(junction, '#');
            if (!walls.empty() && random_.below(5) == 0) map_[anyOf(walls)] = '@';
        }
    }

    void scatter(char symbol, int count, int awayFromHome) {
        std::vector<Cell> free = junctions_;
        std::erase_if(free,
                      [&](Cell cell) { return map_[cell] != ' ' || kingDistance(cell, home_) + 1 < awayFromHome; });
        for (; count > 0 && !free.empty(); --count) {
            const Cell cell = anyOf(free);
            map_[cell] = symbol;
            std::erase(free, cell);
        }
    }

    engine::Random random_;
    int index_;
    engine::Grid<char> map_;
    std::vector<Cell> junctions_;
    Cell home_;
};

}  // namespace

std::string endlessStageText(std::uint64_t seed, int index) {
    Mason mason(seed, index);
    const std::string rows = mason.build();
    const std::string size = engine::concat(mason.size().h, ' ', mason.size().w, ' ');
    const Route route = routeThrough(readLevels(size + "0\n" + rows).levels[0]);
    const int spareStones = std::max(0, 3 - index / 4);
    const int percentOfRoute = std::max(160, 300 - 6 * index);
    const int steps = static_cast<int>(route.moves.size()) * Stage::kStepsPerCell * percentOfRoute / 100;
    return engine::concat(size, route.stones + spareStones, ' ', 5 + steps / engine::FixedStep::kStepsPerSecond, '\n',
                          rows);
}

Level endlessStage(std::uint64_t seed, int index) {
    Casting casting;
    if (index % 3 == 2) casting.gifts[0] = Item::Power;
    if (index % 5 == 4) casting.gifts[1] = Item::Life;
    return readLevels(endlessStageText(seed, index), {&casting, 1}).levels[0];
}

}  // namespace digger
