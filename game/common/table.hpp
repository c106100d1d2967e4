#pragma once

#include <algorithm>

#include "engine/core/strings.hpp"

namespace common {

/// Lines of text whose columns line up. The rows must be of one length.
inline std::string alignedTable(const std::vector<std::vector<std::string>>& rows) {
    std::vector<std::size_t> widths(rows.empty() ? 0 : rows[0].size());
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    std::string table;
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column)
            line += row[column] + std::string(widths[column] + 2 - row[column].size(), ' ');
        table += engine::concat(engine::trimmed(line), '\n');
    }
    return table;
}

}  // namespace common
