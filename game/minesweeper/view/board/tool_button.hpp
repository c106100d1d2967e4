#pragma once

#include "game/common/ui/widgets.hpp"
#include "game/minesweeper/view/board/mouse_gestures.hpp"

namespace mines {

/// One half of the switch between digging and flagging.
void drawToolButton(engine::Canvas& canvas, const common::Style& style, engine::Rect area, Tool tool, Tool inUse,
                    common::ButtonState state);
/// For speech, whether or not the switch shows.
void transcribeTool(engine::Canvas& canvas, Tool inUse);

}  // namespace mines
