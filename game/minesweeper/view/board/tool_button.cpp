#include "game/minesweeper/view/board/tool_button.hpp"

#include "game/minesweeper/view/board/symbols.hpp"
#include "game/minesweeper/view/commands.hpp"

namespace mines {

void drawToolButton(engine::Canvas& canvas, const common::Style& style, engine::Rect area, Tool tool, Tool inUse,
                    common::ButtonState state) {
    const auto& [palette, u] = style;
    const engine::Unspoken unspoken(canvas.transcript());
    const bool chosen = tool == inUse;
    drawButton(canvas, style, area, {.emphasis = chosen ? common::Emphasis::Main : common::Emphasis::Plain}, state);
    const engine::Color ink = chosen ? palette.panel : palette.text;
    engine::Rect inside = area.centred({area.w - u(4), u(48)});
    drawText(canvas, gameKeys().faceOf(tool == Tool::Dig ? Command::Dig : Command::Flag).label, inside.cutBottom(u(16)),
             {u(13), ink, chosen ? engine::Weight::Bold : engine::Weight::Regular, engine::Align::Centre});
    drawSymbol(canvas, tool == Tool::Dig ? Symbol::Spade : Symbol::Flag, inside.centred({u(34), u(34)}), ink);
}

void transcribeTool(engine::Canvas& canvas, Tool inUse) {
    if (canvas.transcript() == nullptr) return;
    canvas.transcript()->add(engine::Role::Mode, inUse == Tool::Dig
                                                     ? common::tr("Dig is chosen: a click opens a cell.")
                                                     : common::tr("Flag is chosen: a click flags a cell."));
}

}  // namespace mines
