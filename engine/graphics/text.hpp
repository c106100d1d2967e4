#pragma once

#include <string_view>

#include "engine/graphics/canvas.hpp"
#include "engine/graphics/installed_fonts.hpp"

// Text is UTF-8, and is cached word by word and digit by digit: words keep their kerning, and changing numbers
// add nothing to the atlas.
namespace engine {

enum class Align { Left, Centre, Right };

struct TextStyle {
    int size = 16;
    Color color;
    Weight weight = Weight::Regular;
    Align align = Align::Left;
};

int textWidth(Canvas& canvas, std::string_view text, const TextStyle& style);

/// One line, centred from top to bottom. Text that is too long is set smaller, and as a last resort ends in "…".
void drawText(Canvas& canvas, std::string_view text, Rect box, TextStyle style);

/// Breaks lines at spaces, newlines and ideographs, and sets the text smaller until it fits. Centred from top to
/// bottom.
void drawParagraph(Canvas& canvas, std::string_view text, Rect box, TextStyle style);

}  // namespace engine
