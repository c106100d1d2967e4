#include "game/digger/rules/monsters.hpp"

#include <functional>
#include <utility>
#include "engine/core/fixed_step.hpp"

namespace digger {
namespace {

/// In units for each step, by difficulty. The digger makes 24.
constexpr std::array kMonsterSpeeds{10, 15, 20};

/// Every second monster is one breed milder on easy, and one worse on hard, within the breeds that the level has.
Breed breedOf(const Lair& lair, int shift, std::ranges::minmax_result<Lair> range) {
    return std::clamp(static_cast<Breed>(static_cast<int>(lair.breed) + shift), range.min.breed, range.max.breed);
}

bool isFloor(const engine::Grid<Tile>& tiles, Cell cell) {
    return tiles.size().contains(cell) && tiles[cell].ground == Ground::Floor;
}

void chase(Monster& monster, Cell digger, const engine::Grid<Tile>& tiles) {
    for (const Direction direction : kDirections) {
        const Cell next = monster.from + toward(direction);
        if (!isFloor(tiles, next)) continue;
        if (monster.to == monster.from || squaredDistance(next, digger) < squaredDistance(monster.to, digger))
            monster.to = next;
    }
}

void flee(Monster& monster, Cell digger, const engine::Grid<Tile>& tiles) {
    for (const Direction direction : kDirections) {
        const Cell next = monster.from + toward(direction);
        if (isFloor(tiles, next) && squaredDistance(next, digger) > squaredDistance(monster.to, digger))
            monster.to = next;
    }
}

}  // namespace

Monsters::Monsters(const Level& level, Difficulty difficulty, std::uint64_t seed)
    : diggersHome_(level.digger),
      speed_(kMonsterSpeeds[static_cast<int>(difficulty)]),
      random_(seed),
      distances_(level.tiles) {
    if (level.monsters.empty()) return;
    const auto range = std::ranges::minmax(level.monsters, {}, &Lair::breed);
    for (const Lair& lair : level.monsters) {
        const int shift = atHome_.size() % 2 == 1 ? static_cast<int>(difficulty) - 1 : 0;
        atHome_.push_back({breedOf(lair, shift, range), lair.cell, lair.cell});
    }
    goHome();
}

void Monsters::goHome() {
    monsters_ = atHome_;
    fright_ = 0;
    progress_ = kCellUnits;
    measureDistances(diggersHome_);
}

/// It comes one step before hunt(), so that no step pays for two searches.
void Monsters::measureDistances(Cell digger) {
    if (std::ranges::count(monsters_, Breed::Hunter, &Monster::breed) > 0) distances_.spread(digger);
}

engine::Point Monsters::positionOf(const Monster& monster, float fraction) const {
    const int along = progress_ - static_cast<int>(static_cast<float>(speed_) * (1 - fraction));
    return monster.from * kCellUnits + (monster.to - monster.from) * along;
}

void Monsters::frighten() {
    fright_ = kSecondsOfPower * engine::FixedStep::kStepsPerSecond;
}

void Monsters::eat(std::size_t index) {
    monsters_[index] = atHome_[index];
    monsters_[index].eaten = true;
}

void Monsters::step(const engine::Grid<Tile>& tiles, Cell digger) {
    if (fright_ > 0) --fright_;
    if (progress_ == kCellUnits) {
        progress_ = 0;
        chooseNextCells(tiles, digger);
    }
    progress_ += speed_;
    if (progress_ == kCellUnits) measureDistances(digger);
}

void Monsters::chooseNextCells(const engine::Grid<Tile>& tiles, Cell digger) {
    constexpr int kRoomToComeBack = 3;
    for (Monster& monster : monsters_) {
        const Cell cameFrom = std::exchange(monster.from, monster.to);
        if (monster.eaten) {
            monster.eaten = fright_ > 0 || kingDistance(monster.from, digger) <= kRoomToComeBack;
        } else if (fright_ > 0) {
            flee(monster, digger, tiles);
        } else if (monster.breed == Breed::Wanderer) {
            wander(monster, cameFrom, tiles);
        } else {
            chase(monster, digger, tiles);  // so a hunter that finds no way waits as near as it can get
        }
    }
    if (fright_ == 0) hunt();
}

/// It turns back only in a dead end.
void Monsters::wander(Monster& monster, Cell cameFrom, const engine::Grid<Tile>& tiles) {
    monster.to = cameFrom;
    int choices = 0;
    for (const Direction direction : kDirections) {
        const Cell next = monster.from + toward(direction);
        if (next != cameFrom && isFloor(tiles, next) && random_.below(++choices) == 0) monster.to = next;
    }
}

/// The nearest hunter takes the shortest way. Every second one takes the shortest that reaches the digger from another
/// side, if there is one.
void Monsters::hunt() {
    std::vector<Monster*> hunters;
    for (Monster& monster : monsters_) {
        if (monster.breed == Breed::Hunter && !monster.eaten) hunters.push_back(&monster);
    }
    if (hunters.empty()) return;
    const auto follow = [this](Monster* hunter) {
        hunter->to = distances_.stepFrom(hunter->from).value_or(hunter->to);
    };
    const auto distance = [this](const Monster* hunter) { return distances_.distance(hunter->from); };

    std::erase_if(hunters, std::not_fn(distance));
    std::ranges::for_each(hunters, follow);
    if (hunters.size() < 2) return;

    const auto leader = std::ranges::min_element(hunters, {}, distance);
    Cell side = (*leader)->from;
    while (distances_.distance(side) > 1) side = *distances_.stepFrom(side);
    distances_.spread(distances_.source(), side);
    for (std::size_t index = (leader - hunters.begin() + 1) % 2; index < hunters.size(); index += 2)
        follow(hunters[index]);
}

}  // namespace digger
