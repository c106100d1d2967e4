#pragma once

#include "game/village/profile/roster.hpp"
#include "game/village/rules/game.hpp"
#include "tests/support/test.hpp"

namespace village {

inline World freshWorld(int players, MapKind map = MapKind::Ring) {
    return Game(Roster(players, 0, Mind::Easy).players(), 1, map).world();
}

inline void passUntil(Game& game, int round, Seat seat) {
    while (game.world().round < round || game.world().current != seat) REQUIRE(game.give(EndTurn{}));
}

}  // namespace village
