#pragma once

#include <algorithm>
#include <array>
#include <vector>

namespace mines {

/// kChoose[cells][mines], for a box.
inline constexpr auto kChoose = [] {
    std::array<std::array<double, 9>, 9> table{};
    for (int n = 0; n <= 8; ++n) {
        table[n][0] = 1;
        for (int k = 1; k <= n; ++k) table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
    }
    return table;
}();

/// Sets ways[i] to the number of ways to put `mines` - i mines in `cells` cells.
template <class Number>
void fillInteriorWays(std::vector<Number>& ways, int cells, int mines) {
    Number choose = 1;
    for (int k = 0; k <= std::min(mines, cells); ++k) {
        if (mines - k < std::ssize(ways)) ways[mines - k] = choose;
        choose = choose * Number(static_cast<double>(cells - k) / (k + 1));
    }
}

}  // namespace mines
