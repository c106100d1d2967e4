#pragma once

#include <optional>
#include <vector>

#include "engine/core/callback.hpp"
#include "game/digger/rules/direction.hpp"

namespace digger {

/// What the player wants: the directions that are held down, and the presses that haven't been acted on yet.
class Steering {
public:
    enum class Way { Blocked, Stone, Clear };

    void press(Direction direction);
    void release(Direction direction);
    void forgetPresses() { presses_.clear(); }

    /// Between cells: whether to turn round.
    bool takeReversal(Direction heading);
    /// In the middle of a cell: where to go next. `heading` is the way the digger is moving, if it is.
    std::optional<Direction> takeTurn(std::optional<Direction> heading, const engine::Callback<Way(Direction)>& look);

private:
    struct Press {
        Direction direction;
        bool early = false;  ///< it has been carried past a cell, and so wasn't aimed at any stone
    };

    std::vector<Direction> held_;  ///< the newest last
    std::vector<Press> presses_;   ///< likewise
};

}  // namespace digger
