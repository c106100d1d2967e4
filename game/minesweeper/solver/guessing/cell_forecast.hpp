#pragma once

#include <array>
#include <optional>

#include "game/minesweeper/solver/position.hpp"

namespace mines {

/// What opening one covered cell may lead to.
struct CellForecast {
    double mine = 0;
    std::array<double, 9> numbers{};  ///< the chance that it shows each
    std::optional<double> winChance;  ///< with the best play after it, if every way to go on could be searched
};

/// Nothing if the position is impossible, or too hard to count.
std::optional<CellForecast> forecastAt(const Position& position, Cell cell);

}  // namespace mines
