#pragma once

#include "game/common/ui/help_page.hpp"
#include "game/village/view/sprites.hpp"

namespace village {

/// Every number in them comes from rules/table.hpp.
std::vector<common::HelpTopic> helpTopics();

/// They stand in a row on a meadow.
common::Painter tableau(std::vector<Picture> pictures);

}  // namespace village
