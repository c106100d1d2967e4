#pragma once

#include <string>
#include <string_view>

#include "game/minesweeper/training/drill.hpp"

namespace mines {

/// All of a drill but its id and its date, as one line. See docs/files.md.
std::string wordsOfPosition(const Drill& drill);
/// Nothing if they are damaged.
std::optional<Drill> drillFromWords(DrillId id, std::chrono::sys_seconds date, std::string_view words);

}  // namespace mines
