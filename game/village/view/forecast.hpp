#pragma once

#include "game/village/view/report.hpp"

namespace village {

/// What would come of it against today's defenders, behind the walls of the round that it arrives in.
std::vector<ReportLine> forecastOf(const World& world, const Send& send);

}  // namespace village
