#pragma once

#include <string_view>
#include <vector>

namespace mines {

struct SetMember {
    std::string_view name;
    std::string_view evf;
};

struct ReplaySet {
    std::vector<SetMember> members;
    bool cutOff = false;  ///< after those
};

/// Metasweeper's set of replays. The result points into `file`. Throws std::invalid_argument if it is none.
ReplaySet readEvfs(std::string_view file);

}  // namespace mines
