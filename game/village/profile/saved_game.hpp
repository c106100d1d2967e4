#pragma once

#include "game/village/rules/world.hpp"

namespace village {

/// The world itself, not the orders that led to it, so that a save outlives a change to the table.
std::string encodeWorld(const World& world);
/// Throws common::DamagedFile and common::NewerFile.
World decodeWorld(std::string_view file);

}  // namespace village
