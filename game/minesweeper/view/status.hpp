#pragma once

#include "game/minesweeper/profile/session.hpp"

namespace mines {

enum class Tone { Plain, Good, Bad, Warning };

/// What the footer says.
struct Status {
    std::string headline;
    std::string detail;
    Tone tone = Tone::Plain;
};

/// How the game ended, or that it is a known board; else nothing.
std::optional<Status> statusOf(const Session& session);
/// Nothing if there are none.
std::optional<Status> statusOf(std::span<const std::string> notices);

}  // namespace mines
