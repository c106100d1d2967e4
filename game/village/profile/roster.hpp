#pragma once

#include "game/village/rules/game.hpp"

namespace village {

/// The players of a game that is being set up: the humans, then the computers. It is always fit to start a game.
class Roster {
public:
    explicit Roster(const World& world);
    /// Throws std::invalid_argument if there are too few in all, or too many.
    Roster(int humans, int computers, Mind difficulty);

    const std::vector<Player>& players() const { return players_; }
    int humans() const;
    int computers() const { return static_cast<int>(players_.size()) - humans(); }

    /// Each changes the other number too, if the sum wouldn't do.
    void setHumans(int count);
    void setComputers(int count);
    /// A blank name changes nothing.
    void rename(Seat seat, std::string_view name);
    /// Whoever had the colour gets this player's.
    void paint(Seat seat, Colour colour);
    void setDifficulty(Seat seat, Mind mind) { players_[seat].mind = mind; }

private:
    void resize(int humans, int computers, Mind difficulty);
    Player newcomer(Mind mind) const;
    Mind usualDifficulty() const;

    std::vector<Player> players_;
};

}  // namespace village
