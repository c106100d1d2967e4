#include "game/digger/rules/stages.hpp"

#include <array>
#include <vector>

#include "digger_rules_assets.hpp"
#include "game/digger/rules/level_reader.hpp"

namespace digger {

std::vector<Level> ownStages() {
    using enum Breed;
    using enum Item;
    const std::array<Casting, kStageCount> castings{{
        {},                                                                                  // First dig
        {},                                                                                  // Count your stones
        {{Wanderer}},                                                                        // Company
        {{Wanderer}, {Time}},                                                                // Against the clock
        {{Wanderer}, {Stones, Time, Points, Stones, Life}},                                  // Gifts
        {{Chaser}, {Points}},                                                                // The chaser
        {{Chaser, Chaser, Wanderer}, {Points, Life}},                                        // Cages
        {{Hunter, Wanderer}, {Points}},                                                      // The hunter
        {{Hunter, Hunter}, {Stones}},                                                        // Pincer
        {{Wanderer, Chaser, Hunter, Wanderer, Chaser}, {Time, Stones, Life, Points, Time}},  // The deep mine
        {{Hunter, Wanderer, Chaser}, {Stones, Time}},                                        // Rations
        {{Hunter, Chaser, Hunter, Wanderer, Hunter}, {Time, Stones}},                        // The vault
    }};
    return readLevels(assets::kStages, castings).levels;
}

}  // namespace digger
