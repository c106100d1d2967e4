#pragma once

#include "game/village/rules/game.hpp"

namespace village {

/// One player's tips in a first game. Each stays until the player does what it says, asks for the next, or has had it
/// for a whole turn.
class Prompts {
public:
    explicit Prompts(MapKind map = MapKind::Frontier) : map_(map) {}

    bool isFirst() const { return shown_ == Tip::Goal; }
    bool isLast() const { return shown_ == Tip::Attack; }
    bool isDone() const { return shown_ == Tip::Done; }
    std::string text() const;
    /// To the next one, or with -1 the one before.
    void turn(int step);
    void notice(const Order& order);

private:
    enum class Tip { Goal, Build, Train, EndTurn, Camps, Outposts, Mix, Attack, Done };

    MapKind map_;
    Tip shown_ = Tip::Goal;
    Tip shownAsTurnBegan_ = Tip::Goal;
};

}  // namespace village
