#pragma once

#include "game/village/profile/profile.hpp"
#include "game/village/rules/game.hpp"

namespace village {

/// A game as its humans meet it: the computers' turns pass by themselves, orders can be undone, and it is saved.
class Session {
public:
    Session(Game game, Profile& profile);

    const Game& game() const { return game_; }
    const World& world() const { return game_.world(); }
    bool isOver() const { return isFinished(world()); }
    /// What has happened since a human last ended a turn.
    const Chronicle& chronicle() const { return chronicle_; }

    /// The world as it was when the game ended for its humans. Only once it is over.
    const World& finale() const { return finale_; }

    /// Says whether the order was accepted.
    bool give(const Order& order);
    /// The game that it replaces stays saved until the new one has an order, and then as Profile::replaced().
    void restart(std::span<const Player> players, MapKind map);
    /// Changes places with Profile::replaced(), which must exist.
    void goBack();
    bool canUndo() const { return !earlier_.empty(); }
    /// Takes back an order of this turn, or a restart.
    void undo();

private:
    void replace(Game next);
    void runComputers();

    Game game_;
    Profile& profile_;
    std::vector<Game> earlier_;
    Chronicle chronicle_;
    World finale_;
};

}  // namespace village
