#pragma once

#include "game/minesweeper/rules/game.hpp"

namespace mines {

enum class Tone { Plain, Good, Bad, Warning };

/// What the footer says.
struct Status {
    std::string headline;
    std::string detail;
    Tone tone = Tone::Plain;
};

/// Nothing until the game is over.
std::optional<Status> resultOf(const Game& game);

}  // namespace mines
