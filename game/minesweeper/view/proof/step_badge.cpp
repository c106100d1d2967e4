#include "game/minesweeper/view/proof/step_badge.hpp"

#include "engine/graphics/text.hpp"
#include "game/common/ui/widgets.hpp"
#include "game/minesweeper/view/board/symbols.hpp"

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

void drawSupposed(engine::Canvas& canvas, const common::Palette& palette, engine::Rect tile, Known supposed,
                  float strength) {
    const bool isMine = supposed == Known::Mine;
    const engine::Rect disc = tile.inset(tile.w / (isMine ? 7 : 5));
    canvas.fillRounded(disc, disc.w / 2, palette.background.faded((isMine ? 0.8F : 0.45F) * strength));
    if (!isMine) return drawIconIn(canvas, common::Icon::Tick, disc, palette.text.faded(strength));
    canvas.outline(disc, disc.w / 2, std::max(1, disc.w / 16), palette.text.faded(strength));
    drawSymbol(canvas, Symbol::Mine, disc.inset(disc.w / 8), palette.text.faded(strength));
}

void drawCornerBadge(engine::Canvas& canvas, const common::Palette& palette, engine::Rect tile, std::string_view label,
                     engine::Color color) {
    const int size = std::max(tile.w * 38 / 100, std::min(tile.w * 6 / 10, 21));
    drawBadge(canvas, palette, engine::Rect::of(tile.origin() - engine::Point{size / 4, size / 4}, {size, size}), label,
              color);
}

}  // namespace mines
