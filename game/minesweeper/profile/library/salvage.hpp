#pragma once

#include "game/common/storage/files.hpp"

namespace mines {

/// All that can be read of a damaged library, as a sound one. `workFolder` goes with it. Throws std::system_error.
class SalvagedCopy {
public:
    SalvagedCopy(const common::Path& damaged, common::Path workFolder);
    ~SalvagedCopy();
    SalvagedCopy(const SalvagedCopy&) = delete;
    SalvagedCopy& operator=(const SalvagedCopy&) = delete;

    common::Path path() const { return folder_ / "draft"; }
    int games() const { return games_; }

private:
    explicit SalvagedCopy(common::Path workFolder) : folder_(std::move(workFolder)) {}

    common::Path folder_;
    int games_ = 0;
};

struct Salvage {
    common::Path damagedFile;  ///< where it is now
    int games = 0;             ///< that were saved
};

/// If the library is damaged, keeps it under another name, and puts all that can be read of it in its place. At any
/// moment the file is the one or the other. Nobody else may have it open. Throws std::system_error.
std::optional<Salvage> salvageIfDamaged(const common::Path& file);

}  // namespace mines
