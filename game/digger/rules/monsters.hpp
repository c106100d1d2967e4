#pragma once

#include "engine/core/names.hpp"
#include "engine/core/random.hpp"
#include "game/digger/rules/distance_map.hpp"

namespace digger {

/// Positions are whole numbers of these to a cell, and every speed divides it, so that all stop exactly on cells.
inline constexpr int kCellUnits = 240;

enum class Difficulty { Easy, Normal, Hard };

inline constexpr std::array<engine::Named<Difficulty>, 3> kDifficultyNames{
    {{Difficulty::Easy, "easy"}, {Difficulty::Normal, "normal"}, {Difficulty::Hard, "hard"}}};

struct Monster {
    Breed breed = Breed::Wanderer;
    Cell from;
    Cell to;  ///< the same as `from` if it stands still

    bool eaten = false;  ///< it waits at home, unseen and harmless

    friend bool operator==(const Monster&, const Monster&) = default;
};

/// All the monsters of a stage. They walk in step, and choose their next cells together.
class Monsters {
public:
    Monsters(const Level& level, Difficulty difficulty, std::uint64_t seed);

    std::span<const Monster> all() const { return monsters_; }
    /// In units, `fraction` of a step after the last but one.
    engine::Point positionOf(const Monster& monster, float fraction = 1) const;

    void step(const engine::Grid<Tile>& tiles, Cell digger);
    void goHome();
    void frighten();
    /// 0 unless they are fleeing.
    int stepsOfFright() const { return fright_; }
    void eat(std::size_t index);
    /// A stone was eaten.
    void open(Cell cell) { distances_.open(cell); }

private:
    void wander(Monster& monster, Cell cameFrom, const engine::Grid<Tile>& tiles);
    void measureDistances(Cell digger);
    void hunt();
    void chooseNextCells(const engine::Grid<Tile>& tiles, Cell digger);

    Cell diggersHome_;
    std::vector<Monster> atHome_;
    std::vector<Monster> monsters_;
    int speed_;
    int fright_ = 0;
    int progress_ = kCellUnits;  ///< from `from` to `to`
    engine::Random random_;
    DistanceMap distances_;
};

}  // namespace digger
