#pragma once

#include "game/common/storage/files.hpp"
#include "game/digger/rules/level_reader.hpp"

namespace digger {

/// Reads levels as any editor may have saved them. Throws std::invalid_argument and common::DamagedFile.
Pack parsePack(std::string_view file);
/// Throws std::runtime_error, with the file's name and the cause.
Pack loadPack(const common::Path& path);

/// Adds warnings of the diamonds that can't be reached, and sorts them all by line.
void warnOfLostDiamonds(Pack& pack);

}  // namespace digger
