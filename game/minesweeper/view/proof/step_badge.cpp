#include "game/minesweeper/view/proof/step_badge.hpp"

#include "engine/graphics/text.hpp"

namespace mines {

engine::Color colorOf(StepRole role, const common::Palette& palette) {
    if (role == StepRole::Supposes) return palette.good;
    return role == StepRole::Follows ? palette.warning : palette.bad;
}

void drawBadge(engine::Canvas& canvas, const common::Palette& palette, engine::Rect square, std::string_view label,
               engine::Color color) {
    canvas.fillRounded(square.inset(-1), square.w / 2 + 1, palette.background);
    canvas.fillRounded(square, square.w / 2, color);
    drawText(
        canvas, label, square.inset(-square.w / 4),
        {square.w * (label.size() > 1 ? 6 : 7) / 10, palette.background, engine::Weight::Bold, engine::Align::Centre});
}

}  // namespace mines
