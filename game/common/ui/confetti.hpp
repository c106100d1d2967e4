#pragma once

#include <array>

#include "engine/core/random.hpp"
#include "engine/graphics/canvas.hpp"
#include "game/common/ui/style.hpp"

namespace common {

inline constexpr int kConfettiSteps = 200;

/// Falls through `area`, as it is `age` steps after it was thrown.
inline void drawConfetti(engine::Canvas& canvas, const Style& style, engine::Rect area, int age) {
    constexpr int kPieces = 90;
    const auto& [palette, u] = style;
    const std::array colors{palette.accent, palette.good, palette.warning, palette.bad};
    engine::Random random(1);
    for (int piece = 0; piece < kPieces; ++piece) {
        const int delay = random.below(kConfettiSteps / 3);
        const double fallen = (age - delay) * (1.5 + random.fraction()) / kConfettiSteps;
        const double drift = random.fraction() - 0.5;
        const double across = random.fraction() + drift * fallen / 4;
        const engine::Point at =
            area.origin() + engine::Point{static_cast<int>(across * area.w), static_cast<int>(fallen * area.h)};
        const int turn = (age / 5 + piece) % 4;
        if (area.contains(at))
            canvas.fill(engine::Rect::of(at, {u(3 + 2 * turn), u(9 - turn)}), colors[piece % colors.size()]);
    }
}

}  // namespace common
