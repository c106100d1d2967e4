#include "game/village/view/chart.hpp"

#include "game/village/view/sprites.hpp"
#include "game/village/view/wording.hpp"

namespace village {
namespace {

using engine::Align;
using engine::Rect;
using engine::Weight;

/// 1, 2 or 5 times a power of ten, so that `most` takes no more than `marks` of them.
int stepFor(int most, int marks) {
    for (int power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (digit * power * marks >= most) return digit * power;
        }
    }
}

/// The canvas has no lines, so a curve is one upright sliver for each column of pixels.
void drawCurve(engine::Canvas& canvas, Rect plot, std::span<const int> values, engine::Size range, int thickness,
               engine::Color color) {
    const int last = static_cast<int>(values.size()) - 1;
    const auto heightAt = [&](int x) {
        const double along = std::min(1.0 * last, 1.0 * x * range.w / plot.w);
        const int before = static_cast<int>(along);
        const double value = std::lerp(1.0 * values[before], 1.0 * values[std::min(last, before + 1)], along - before);
        return plot.bottom() - static_cast<int>(value * plot.h / range.h);
    };
    for (int x = 0; 1.0 * x * range.w / plot.w < last; ++x) {
        const auto [top, bottom] = std::minmax({heightAt(x), heightAt(x + 1)});
        canvas.fill({plot.x + x - thickness / 2, top - thickness / 2, thickness, bottom - top + thickness}, color);
    }
}

}  // namespace

void drawChart(engine::Canvas& canvas, const common::Style& style, Rect area, const World& world) {
    const auto& [palette, u] = style;
    canvas.fillRounded(area, u(8), palette.panel);
    area = area.inset(u(12), u(8));
    drawText(canvas, tr("Strength, round by round: what troops and buildings cost"), area.cutTop(u(26)),
             {u(13), palette.muted});
    Rect legend = area.cutRight(u(116));
    legend.cutLeft(u(16));
    const Rect foot = area.cutBottom(u(24));
    const Rect side = area.cutLeft(u(46));
    area.cutTop(u(10));
    if (area.empty()) return;

    engine::Size range{1, 1};
    for (const Village& village : world.villages) {
        range = {std::max(range.w, static_cast<int>(village.strengths.size()) - 1),
                 std::max(range.h, std::ranges::max(village.strengths))};
    }
    for (int value = 0; value <= range.h; value += stepFor(range.h, 6)) {
        const int y = area.bottom() - static_cast<int>(1.0 * value * area.h / range.h);
        canvas.fill({area.x, y, area.w, u(1)}, palette.highlight);
        drawText(canvas, std::to_string(value), {side.x, y - u(8), side.w - u(8), u(16)},
                 {u(12), palette.muted, Weight::Regular, Align::Right});
    }
    for (int round = 0; round <= range.w; round += stepFor(range.w, 8)) {
        const int x = area.x + static_cast<int>(1.0 * round * area.w / range.w);
        drawText(canvas, std::to_string(round), {x - u(20), foot.y, u(40), foot.h},
                 {u(12), palette.muted, Weight::Regular, Align::Centre});
    }
    for (const Village& village : world.villages) {
        drawCurve(canvas, area, village.strengths, range, u(2), colorOf(village));
        Rect entry = legend.cutTop(u(38));
        drawText(canvas, village.owner.name, entry.cutTop(u(18)), {u(14), colorOf(village), Weight::Bold});
        drawText(canvas,
                 village.stands() ? tr("still stands")
                                  : tr("out in round {round}", {{"round", village.strengths.size() - 1}}),
                 entry.cutTop(u(16)), {u(11.5), palette.muted});
    }
}

}  // namespace village
