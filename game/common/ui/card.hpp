#pragma once

#include "game/common/ui/widgets.hpp"

namespace common {

/// A message in the middle of a dimmed area, with room for a picture and a row of buttons.
struct CardLayout {
    CardLayout() = default;
    CardLayout(engine::Rect behind, Scale u, int buttonCount) : veil(behind) {
        plate = behind.centred({std::min(behind.w - u(16), u(500)), u(250)});
        engine::Rect inside = plate.inset(u(20), u(16));
        title = inside.cutTop(u(40));
        engine::Rect row = inside.cutBottom(u(44)).inset(-u(4), 0);
        const int width = row.w / buttonCount;
        for (int index = 0; index < buttonCount; ++index) buttons.push_back(row.cutLeft(width).inset(u(4), 0));
        inside.cutBottom(u(12));
        picture = inside.cutBottom(u(40));
        text = inside;
    }

    /// All but the picture and the buttons.
    void draw(engine::Canvas& canvas, const Style& style, std::string_view heading, engine::Color color,
              std::string_view words) const {
        const auto& [palette, u] = style;
        canvas.fill(veil, palette.background.faded(0.55F));
        canvas.fillRounded(plate, u(14), palette.background.faded(0.96F));
        canvas.outline(plate, u(14), u(1.5), palette.highlight);
        drawText(canvas, heading, title, {u(27), color, engine::Weight::Bold, engine::Align::Centre});
        drawParagraph(canvas, words, text, {u(15), palette.text, engine::Weight::Regular, engine::Align::Centre});
    }

    engine::Rect veil;
    engine::Rect plate;
    engine::Rect title;
    engine::Rect text;
    engine::Rect picture;
    std::vector<engine::Rect> buttons;
};

}  // namespace common
