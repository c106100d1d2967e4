#include "game/digger/view/effects.hpp"

#include <numbers>

#include "game/common/ui/shell.hpp"
#include "game/digger/view/wording.hpp"

namespace digger {
namespace {

constexpr int kSparkSteps = 18;
constexpr int kWordSteps = 66;

std::string wordsFor(const Bite& bite, const Stage& stage) {
    switch (bite.tile.item) {
        case Item::Life: return tr("+1 life");
        case Item::Time: return trn("+{n} second", "+{n} seconds", kSecondsInAGift);
        case Item::Stones: return trn("+{n} stone", "+{n} stones", kStonesInAGift);
        case Item::Points: return trn("+{n} point", "+{n} points", kGiftPoints);
        default: return bite.tile.ground == Ground::Stone && stage.stonesLeft() == 0 ? tr("Last stone!") : "";
    }
}

}  // namespace

void Effects::onBite(const Bite& bite, const Stage& stage) {
    engine::Color color = bite.tile.item == Item::Diamond ? engine::Color{143, 230, 255} : engine::Color{230, 196, 150};
    if (bite.tile.hasGift()) color = common::kDarkPalette.good;
    bursts_.push_back({bite.cell, color, wordsFor(bite, stage)});
}

void Effects::step() {
    for (Burst& burst : bursts_) ++burst.age;
    std::erase_if(bursts_,
                  [](const Burst& burst) { return burst.age >= (burst.words.empty() ? kSparkSteps : kWordSteps); });
}

void Effects::draw(engine::Canvas& canvas, const common::Style& style, const Camera& camera) const {
    const auto& [palette, u] = style;
    for (const Burst& burst : bursts_) {
        const engine::Rect square = camera.squareOf(burst.cell);
        const float spent = static_cast<float>(burst.age) / kSparkSteps;
        for (int spark = 0; spark < 6 && spent < 1; ++spark) {
            const double angle = spark * std::numbers::pi / 3 + burst.cell.x;
            const double reach = square.w * (0.25 + 0.6 * std::sqrt(spent));
            const engine::Point offset{static_cast<int>(reach * std::cos(angle)),
                                       static_cast<int>(reach * std::sin(angle))};
            drawSprite(canvas, Sprite::Spark, engine::Rect::of(square.origin() + offset, square.size()), 0,
                       burst.color.faded(1 - spent));
        }
        if (burst.words.empty()) continue;
        const float opacity = static_cast<float>(kWordSteps - burst.age) / 12;
        const engine::TextStyle text{u(15), burst.color.faded(opacity), engine::Weight::Bold, engine::Align::Centre};
        engine::Rect label = square.centred({textWidth(canvas, burst.words, text) + u(16), u(24)});
        const engine::Rect window = camera.window();
        label.x = std::max(window.x, std::min(label.x, window.right() - label.w));
        const int gap = (square.h + label.h) / 2;
        label.y += (label.y - gap - u(18) < window.y ? 1 : -1) * (gap + u(18) * burst.age / kWordSteps);
        canvas.fillRounded(label, u(8), palette.background.faded(0.85F * std::min(opacity, 1.F)));
        drawText(canvas, burst.words, label, text);
    }
}

}  // namespace digger
