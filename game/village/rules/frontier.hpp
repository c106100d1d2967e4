#pragma once

#include "game/village/rules/episode.hpp"
#include "game/village/rules/world.hpp"

namespace village {

/// The same round every seat, so no seat is favoured.
std::vector<Site> sitesFor(int seats);

/// Guards come back and camps fill up. Once a round.
void tendSites(World& world);

/// Moves every army on by a round. On the frontier map, hostile armies that meet on the way fight, and that is news.
void marchArmies(World& world, Chronicle* chronicle = nullptr);

/// The first clash that `army` would have on its way out, if nobody gave another order. It is that clash's actor or
/// defender.
std::optional<News> clashAhead(const World& world, const Army& army);

}  // namespace village
