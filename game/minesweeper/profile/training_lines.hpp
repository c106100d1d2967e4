#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/minesweeper/training/progress.hpp"

namespace mines {

/// With its checksum and newline.
std::string encodeEntry(const TrainingEntry& entry);
/// Nothing if the line is damaged, or only a later version knows it.
std::optional<TrainingEntry> decodeEntry(std::string_view line);

}  // namespace mines
