#pragma once

#include "game/common/storage/slot.hpp"
#include "game/minesweeper/profile/released/readers.hpp"

// The files in which released versions kept what is now in the library.
namespace mines {

bool hasReleasedFiles(const common::Path& dataFolder);

struct ReleasedFiles {
    struct Taken {
        std::string name;
        LeftOut leftOut;
    };

    std::vector<Taken> taken;
    std::vector<common::Message> leftAlone;  ///< why
};

/// Changes no file. One that can't be read now, or is from a newer version, is left for a later run.
ReleasedFiles readReleasedFiles(const common::Path& dataFolder, Database& database);

/// Once the library has them for good. It tells `report` of whatever was left out, and throws nothing.
void moveAside(const ReleasedFiles& files, const common::Path& dataFolder, const common::Report& report);

}  // namespace mines
