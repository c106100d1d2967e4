#pragma once

#include "game/common/ui/help_page.hpp"

namespace mines {

const std::vector<common::HelpTopic>& helpTopics();

}  // namespace mines
