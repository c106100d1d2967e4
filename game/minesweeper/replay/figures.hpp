#pragma once

#include <optional>

#include "game/minesweeper/replay/playback.hpp"

namespace mines {

/// How well a game was played, by the definitions of ms-toollib. Each figure is nothing where it would divide by zero.
struct GameFigures {
    BoardSpec board;
    engine::Millis time{};
    ThreeBv threeBv;
    Clicks clicks;
    int effectiveClicks = 0;  ///< those that opened something, and the first flag on each mine
    double path = 0;          ///< of the pointer over the board, at 16 pixels a cell

    /// Solved 3BV a click.
    std::optional<double> ioe() const;
    /// The share of the clicks that were effective.
    std::optional<double> correctness() const;
    /// Solved 3BV an effective click.
    std::optional<double> throughput() const;
    // Three measures of speed that allow for the board. Lower is better for the first two.
    std::optional<double> rqp() const;
    std::optional<double> qg() const;
    /// 0 except on 8x8x10, intermediate and expert boards.
    std::optional<double> stnb() const;
};

GameFigures figuresOf(const Replay& replay);

}  // namespace mines
