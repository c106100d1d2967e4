// The future, as the rules play it out. The forecast, the report and the map all read it here.
#pragma once

#include <vector>

#include "game/village/rules/game.hpp"

namespace village {

/// How an army's errand ends.
struct Fate {
    enum class End {
        None,  ///< it holds an outpost, or its owner falls first, or the game ends
        FallsOnTheRoad,
        Fights,
        Joins,  ///< its own outpost
        ComesHome,
    };

    End end = End::None;
    int round = 0;
    Troops lostOnTheRoad;
    std::optional<News> clash;  ///< its last on the road
    std::optional<News> fight;  ///< at its target
    int defence = 0;            ///< that it meets there
    bool isCertain = false;     ///< no rival of the current player can give any order before then

    bool wins() const { return fight && fight->battle.isWon(); }
    bool destroys() const { return fight && fight->what == Happening::Destroyed; }
    Troops losses() const { return lostOnTheRoad + (fight ? fight->battle.attackersLost : Troops{}); }
};

/// One for each of the world's armies.
using Outlook = std::vector<Fate>;

/// If all only end their turns, with their standing orders; but `arming` trains all that it can in each of its own.
Outlook outlookOf(const World& world, std::optional<Seat> arming = std::nullopt);

}  // namespace village
