#pragma once

#include "game/minesweeper/view/assistant.hpp"
#include "game/minesweeper/view/board/viewport.hpp"

namespace mines {

enum class Tone { Plain, Good, Bad, Warning };

/// What the footer says.
struct Status {
    std::string headline;
    std::string detail;
    Tone tone = Tone::Plain;
};

/// How the game ended, what the solver has to say, or that it is a known board; else nothing.
std::optional<Status> statusOf(const Session& session, const Assistant& assistant, const Viewport& viewport);
/// Nothing if there are none.
std::optional<Status> statusOf(std::span<const std::string> notices);

}  // namespace mines
