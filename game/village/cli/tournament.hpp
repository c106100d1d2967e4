#pragma once

#include "game/common/options.hpp"

namespace village {

void runTournament(common::Arguments arguments);

}  // namespace village
