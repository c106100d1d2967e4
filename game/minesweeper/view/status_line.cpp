#include "game/minesweeper/view/status_line.hpp"

#include "engine/graphics/text.hpp"

namespace mines {

engine::Color colorOf(Tone tone, const common::Palette& palette) {
    switch (tone) {
        case Tone::Good: return palette.good;
        case Tone::Bad: return palette.bad;
        case Tone::Warning: return palette.warning;
        case Tone::Plain: break;
    }
    return palette.text;
}

void drawStatus(engine::Canvas& canvas, const common::Style& style, engine::Rect area, const Status& status) {
    canvas.mention(status.headline);
    canvas.mention(status.detail);
    const engine::Unspoken unspoken(canvas.transcript());
    const auto& [palette, u] = style;
    const engine::TextStyle headline{u(13.5), colorOf(status.tone, palette), engine::Weight::Bold};
    area.cutBottom(u(2));
    // A long headline takes the detail's line rather than shrink until it can't be read.
    const bool needsBothLines = !u.upright() && textWidth(canvas, status.headline, headline) > area.w * 8 / 7;
    if (!status.detail.empty() && !needsBothLines)
        drawText(canvas, status.detail, area.cutBottom(u(14)), {u(12), palette.muted});
    drawParagraph(canvas, status.headline, area, headline);
}

}  // namespace mines
