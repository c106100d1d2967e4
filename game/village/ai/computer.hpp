#pragma once

#include "engine/core/random.hpp"
#include "game/village/rules/game.hpp"

namespace village {

/// Gives the current player's orders, all but EndTurn. They depend on nothing but the world.
void giveComputerOrders(Game& game);

/// Any order but Surrender; it may well be refused.
Order randomOrder(const World& world, engine::Random& random);

}  // namespace village
