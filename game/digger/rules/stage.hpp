#pragma once

#include "game/digger/rules/monsters.hpp"
#include "game/digger/rules/steering.hpp"

namespace digger {

enum class Outcome { Playing, Cleared, Caught, Overate, OutOfTime, GivenUp };

/// What the digger ate in one step, as it was.
struct Bite {
    Cell cell;
    Tile tile;
    int monsters = 0;
};

/// One attempt at a level.
class Stage {
public:
    static constexpr int kDiggerSpeed = 24;  ///< units for each step
    static constexpr int kStepsPerCell = kCellUnits / kDiggerSpeed;

    Stage(const Level& level, Difficulty difficulty, std::uint64_t seed);

    /// Only while the outcome is Playing.
    std::optional<Bite> step(Steering& steering);
    /// After a monster's touch: everyone goes back, and what was eaten stays eaten.
    void regroup();
    void giveUp() { outcome_ = Outcome::GivenUp; }

    Outcome outcome() const { return outcome_; }
    const engine::Grid<Tile>& tiles() const { return tiles_; }
    const Monsters& monsters() const { return monsters_; }

    /// In units, `fraction` of a step after the last but one.
    engine::Point position(float fraction = 1) const;
    /// The one that the digger is mostly in.
    Cell cell() const { return cell_; }
    Direction heading() const { return heading_; }
    bool isMoving() const { return moving_; }

    int diamondsLeft() const { return diamondsLeft_; }
    /// Below 0 once one too many was eaten.
    int stonesLeft() const { return stonesLeft_; }
    int stepsTaken() const { return stepsTaken_; }
    std::optional<int> stepsLeft() const { return stepsLeft_; }
    Cell home() const { return home_; }
    /// Rounded up; nothing on an untimed stage.
    std::optional<int> secondsLeft() const;

private:
    void move(Steering& steering);
    std::optional<Bite> eat();
    bool touches(const Monster& monster) const;
    int eatMonsters();

    engine::Grid<Tile> tiles_;
    Monsters monsters_;
    Cell home_;
    Cell cell_;
    int offset_ = 0;  ///< in units from the middle of `cell_`, along the heading
    Direction heading_ = Direction::Right;
    bool moving_ = false;
    int diamondsLeft_;
    int stonesLeft_;
    int stepsTaken_ = 0;
    std::optional<int> stepsLeft_;
    Outcome outcome_ = Outcome::Playing;
};

}  // namespace digger
