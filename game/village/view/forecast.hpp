#pragma once

#include "game/village/rules/outlook.hpp"
#include "game/village/view/report.hpp"

namespace village {

struct Forecast {
    ReportLine verdict;
    ReportLine risk;
};

/// What would come of sending that army, and the main thing that could go wrong.
Forecast forecastOf(const World& world, const Send& send);

}  // namespace village
