#pragma once

#include "game/minesweeper/view/screen_context.hpp"

namespace mines {

/// Copies a line with the board's code, and opens the page that shows it. `context` must outlive the page.
void share(common::Menu& menu, const SharedBoard& board, std::optional<engine::Millis> timeToBeat,
           const ScreenContext& context);

/// Goes to the board in `text`. Otherwise it returns why it can't.
std::optional<std::string> playBoardIn(std::string_view text, Navigation& navigation);
/// The same for the clipboard, with a notice.
void pasteBoard(const ScreenContext& context);

}  // namespace mines
