#pragma once

#include "game/common/options.hpp"

namespace digger {

void runCheck(common::Arguments arguments);

}  // namespace digger
