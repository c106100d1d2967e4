#pragma once

#include "game/common/options.hpp"

namespace digger {

void runGenerate(common::Arguments arguments);

}  // namespace digger
