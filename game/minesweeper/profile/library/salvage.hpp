#pragma once

#include "game/common/storage/files.hpp"

namespace mines {

struct Salvage {
    common::Path damagedFile;  ///< where it is now
    int games = 0;             ///< that were saved
};

/// If the library is damaged, keeps it under another name, and puts all that can be read of it in its place. At any
/// moment the file is the one or the other. Nobody else may have it open. Throws std::system_error.
std::optional<Salvage> salvageIfDamaged(const common::Path& file);

}  // namespace mines
