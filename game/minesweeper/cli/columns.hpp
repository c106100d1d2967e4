#pragma once

#include <algorithm>
#include <string>

namespace mines {

/// Set to the right of a column, with at least one space before it.
inline std::string column(const std::string& text, std::size_t width) {
    return std::string(width - std::min(width - 1, text.size()), ' ') + text;
}

}  // namespace mines
