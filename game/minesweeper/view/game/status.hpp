#pragma once

#include <optional>

#include "game/minesweeper/play/assistant.hpp"
#include "game/minesweeper/view/board/viewport.hpp"
#include "game/minesweeper/view/status_line.hpp"

namespace mines {

/// How the game ended, what the solver has to say, or that it is a known board; else nothing.
std::optional<Status> statusOf(const Session& session, const Assistant& assistant, const Viewport& viewport);

/// The verdict on a loss, unless there is none yet or it would be beside the point.
const LossReview* lossToShow(const Session& session, const Assistant& assistant);

}  // namespace mines
