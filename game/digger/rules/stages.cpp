#include "game/digger/rules/stages.hpp"

#include "digger_rules_assets.hpp"
#include "game/digger/rules/level_reader.hpp"

namespace digger {

std::vector<Level> ownStages() {
    struct Script {
        const char* name;
        const char* hint;
        Casting casting;
    };
    using enum Breed;
    using enum Item;
    const std::array<Script, kStageCount> scripts{{
        {"First dig",
         "Steer with the arrows or WASD, and collect every diamond. Walls stop you, but you can eat stones."},
        {"Count your stones", "You may eat only three stones here. A fourth costs a life, so dig where it is thin."},
        {"Company", "Green wanderers roam at random. Their touch costs a life.", {{Wanderer}}},
        {"Against the clock", "Plan a round trip: the time is short.", {{Wanderer}, {Time}}},
        {"Gifts",
         "Gifts bring stones, time, points or a life. A stone that glints hides one.",
         {{Wanderer}, {Stones, Time, Points, Stones, Life}}},
        {"The chaser", "Orange chasers head straight for you, and get stuck behind things.", {{Chaser}, {Points}}},
        {"Cages",
         "Stones stop monsters. Leave for last what would let them out.",
         {{Chaser, Chaser, Wanderer}, {Points, Life}}},
        {"The hunter",
         "The violet hunter knows the shortest way to you. Keep moving, and avoid dead ends.",
         {{Hunter, Wanderer}, {Points}}},
        {"Pincer", "Two hunters come from different sides. A stone can be a way out.", {{Hunter, Hunter}, {Stones}}},
        {"The deep mine",
         "A long way round. If the map scrolls, markers point to diamonds out of sight.",
         {{Wanderer, Chaser, Hunter, Wanderer, Chaser}, {Time, Stones, Life, Points, Time}}},
        {"Rations", "Every stone counts, and so does every second.", {{Hunter, Wanderer, Chaser}, {Stones, Time}}},
        {"The vault",
         "All of them at once, and the worst is locked in with the treasure.",
         {{Hunter, Chaser, Hunter, Wanderer, Hunter}, {Time, Stones}}},
    }};

    std::vector<Casting> castings(scripts.size());
    std::ranges::transform(scripts, castings.begin(), &Script::casting);
    std::vector<Level> levels = readLevels(assets::kStages, castings).levels;
    for (std::size_t index = 0; index < scripts.size(); ++index) {
        levels.at(index).name = scripts[index].name;
        levels.at(index).hint = scripts[index].hint;
    }
    return levels;
}

}  // namespace digger
