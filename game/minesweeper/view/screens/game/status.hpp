#pragma once

#include <optional>

#include "game/minesweeper/play/game_in_play.hpp"
#include "game/minesweeper/view/status_line.hpp"

namespace mines {

/// What the solver is doing, or that it is a known board; else nothing.
std::optional<Status> statusOf(const Session& session, const Assistant& assistant);

std::string questionAbout(const HelpWarning& warning);
/// What to add to the words of the hint that shows.
std::string noteOnHint(const GameInPlay& game);

}  // namespace mines
