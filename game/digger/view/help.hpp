#pragma once

#include "game/common/ui/help_page.hpp"

namespace digger {

std::vector<common::HelpTopic> helpTopics();

}  // namespace digger
