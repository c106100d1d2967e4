#pragma once

#include <optional>

#include "game/minesweeper/play/assistant.hpp"
#include "game/minesweeper/view/board/viewport.hpp"
#include "game/minesweeper/view/status_line.hpp"

namespace mines {

/// What the solver is doing, or that it is a known board; else nothing.
std::optional<Status> statusOf(const Session& session, const Assistant& assistant);

/// Why a hint holds, on `board`.
Status wordsFor(const Hint& hint, const Board& board, const Viewport& viewport);
/// The same, and what another press of Hint would do.
Status wordsForAskedHint(const Hint& hint, const Board& board, const Viewport& viewport);

}  // namespace mines
