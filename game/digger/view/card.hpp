#pragma once

#include <string>
#include <vector>

#include "game/common/ui/style.hpp"
#include "game/digger/profile/course.hpp"
#include "game/digger/profile/progress.hpp"
#include "game/digger/rules/dead_end.hpp"
#include "game/digger/view/controls.hpp"
#include "game/digger/view/map_renderer.hpp"

namespace digger {

/// What the game says: in a strip below the map, or as a result beside it.
struct Card {
    struct Row {
        std::string name;
        std::string value;
        std::optional<bool> earnsStar;
    };

    std::string title;
    std::string text;
    engine::Color color;
    std::string proceed;  ///< the label of that button
    std::vector<Command> buttons;
    std::vector<Row> rows;  ///< only a result has them
    int stars = 0;
};

/// What the card depends on besides the game.
struct Situation {
    const Course& course;
    const Standing& standing;
    Run run;
    std::optional<StageRecord> recordBefore;  ///< of this stage, as it began
    std::optional<DeadEnd> deadEnd;
    bool paused = false;
};

Card cardFor(const Game& game, const Situation& situation);

}  // namespace digger
