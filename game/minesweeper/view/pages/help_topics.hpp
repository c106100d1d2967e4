#pragma once

#include <string>
#include <vector>

#include "game/common/ui/widgets.hpp"
#include "game/minesweeper/view/pages/help_page.hpp"

namespace mines {

/// One thing to learn, and a Diagram of it.
struct HelpTile {
    std::string title;
    std::string text;
    std::string diagram;
};

/// A topic has tiles, or else a table.
struct HelpContents {
    std::vector<HelpTile> tiles;
    std::vector<common::TableRow> table;
};

std::string titleOf(HelpTopic topic);
HelpContents contentsOf(HelpTopic topic);

}  // namespace mines
