#include "game/minesweeper/view/screens/analysis/editor_layout.hpp"

#include "game/common/ui/button_widths.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/notice_bar.hpp"
#include "game/minesweeper/view/board/overlays.hpp"

namespace mines {

EditorLayout::EditorLayout(engine::Size window, const EditorParts& parts, bool unsavedSign) {
    using engine::Rect;
    const common::Scale u(window);
    const auto labelOf = [](const auto& button) { return editorKeys().faceOf(button.command).label; };
    const auto addRight = [&](Rect& row, Command command, int width) {
        buttons.add(command, row.cutRight(width));
        row.cutRight(u(6));
    };
    Rect rest = Rect::of({}, window).inset(u(6), u(3));
    const auto strip = [width = std::min(rest.w, u(1100))](Rect row) { return row.centred({width, row.h}); };

    title = bar = strip(rest.cutTop(u(38)));
    buttons.add(Command::Back, title.cutLeft(u(88)));
    addRight(title, parts.bar[0], u(common::widthForLabel(editorKeys().faceOf(parts.bar[0]).label, 150)));
    const auto others = std::span(parts.bar).subspan(1);
    if (u.upright()) bar = rest.cutTop(u(44)).cutBottom(u(38));
    Rect row = u.upright() ? bar : title;
    const int width = u.upright() ? (row.w + u(6)) / static_cast<int>(others.size()) - u(6) : u(104);
    for (const Command command : others) addRight(row, command, width);
    title = (u.upright() ? title : row).inset(u(8), 0);
    shareWidths(buttons.all, u, labelOf);

    message = strip(rest.cutBottom(u(u.upright() ? 88 : 38)));
    if (unsavedSign) shell.unsavedSign = message.cutRight(u(common::kUnsavedSignWidth));
    shell.notice = message;

    rest = rest.inset(0, u(6));
    side = u.upright() ? rest.cutBottom(u(190)) : rest.cutRight(u(172));
    if (!u.upright()) side = side.centred({side.w, std::min(side.h, u(420))});
    const Rect palette = u.upright() ? side.cutLeft(u(220)) : side.cutTop(u(44 * parts.brushes.h - 4));
    brushes = common::gridOf(u.upright() ? Rect(palette).cutTop(u(std::min(190, 64 * parts.brushes.h))) : palette,
                             parts.brushes, u(4));
    if (u.upright()) {
        side.cutLeft(u(8));
        rest.cutBottom(u(6));
    } else {
        side.cutTop(u(6));
        rest.cutRight(u(6));
    }
    board = rest.inset(u(kFrameWidth));
}

}  // namespace mines
