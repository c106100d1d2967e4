#pragma once

#include <string>

#include "engine/graphics/canvas.hpp"
#include "game/common/ui/style.hpp"

namespace mines {

enum class Tone { Plain, Good, Bad, Warning };

/// What a screen says below its board.
struct Status {
    std::string headline;
    std::string detail;
    Tone tone = Tone::Plain;
};

engine::Color colorOf(Tone tone, const common::Palette& palette);
void drawStatus(engine::Canvas& canvas, const common::Style& style, engine::Rect area, const Status& status);

}  // namespace mines
