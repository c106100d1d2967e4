#include "game/digger/view/effects.hpp"

#include <numbers>

#include "game/common/ui/confetti.hpp"
#include "game/common/ui/shell.hpp"
#include "game/digger/view/wording.hpp"

namespace digger {
namespace {

constexpr int kSparkSteps = 18;
constexpr int kWordSteps = 66;

std::string wordsFor(const Bite& bite, const Stage& stage) {
    if (bite.monsters > 0) return trn("+{n} point", "+{n} points", std::int64_t{kMonsterPoints} * bite.monsters);
    switch (bite.tile.item) {
        case Item::Power: return tr("Eat them!");
        case Item::Life: return tr("+1 life");
        case Item::Time: return trn("+{n} second", "+{n} seconds", kSecondsInAGift);
        case Item::Stones: return trn("+{n} stone", "+{n} stones", kStonesInAGift);
        case Item::Points: return trn("+{n} point", "+{n} points", kGiftPoints);
        default: return bite.tile.ground == Ground::Stone && stage.stonesLeft() == 0 ? tr("Last stone!") : "";
    }
}

/// A shape, since a sprite of that size would have its whole sheet rasterised.
engine::PolygonShape heartOf(int width) {
    constexpr int kCorners = 32;
    const double scale = width * engine::PolygonShape::kParts / 32.0;
    engine::PolygonShape heart;
    for (int corner = 0; corner < kCorners; ++corner) {
        const double t = 2 * std::numbers::pi * corner / kCorners;
        const double up = 13 * std::cos(t) - 5 * std::cos(2 * t) - 2 * std::cos(3 * t) - std::cos(4 * t);
        heart.corners.push_back(
            {static_cast<int>(scale * 16 * std::pow(std::sin(t), 3)), static_cast<int>(-scale * up)});
    }
    return heart;
}

/// The map reddens, and a heart rises from it and fades.
void drawLostLife(engine::Canvas& canvas, const common::Style& style, engine::Rect map, int age) {
    const float left = 1 - static_cast<float>(age) / kWordSteps;
    canvas.fill(map, style.palette.bad.faded(0.25F * left));
    canvas.polygon(heartOf(style.scale(90)), map.centre() - engine::Point{0, style.scale(age)},
                   style.palette.bad.faded(left));
}

}  // namespace

void Effects::onBite(const Bite& bite, const Stage& stage) {
    engine::Color color = bite.tile.item == Item::Diamond ? engine::Color{143, 230, 255} : engine::Color{230, 196, 150};
    if (bite.tile.hasGift()) color = common::kDarkPalette.good;
    // One label takes over the words of any that it would cover.
    constexpr int kNear = 8;
    constexpr std::size_t kMostWords = 3;
    Burst fresh{bite.cell, color};
    if (const std::string words = wordsFor(bite, stage); !words.empty()) {
        for (Burst& older : bursts_) {
            if (kingDistance(older.cell, bite.cell) > kNear) continue;
            fresh.words.insert(fresh.words.end(), older.words.begin(), older.words.end());
            older.words.clear();
        }
        fresh.words.push_back(words);
        while (fresh.words.size() > kMostWords) fresh.words.erase(fresh.words.begin());
    }
    bursts_.push_back(std::move(fresh));
}

void Effects::loseLife(const Stage& stage) {
    Burst burst{stage.cell(), common::kDarkPalette.bad};
    if (stage.outcome() == Outcome::OutOfTime) burst.words.push_back(tr("Time is up"));
    burst.words.push_back(tr("−1 life"));
    bursts_ = {std::move(burst)};
    lostLifeAge_ = 0;
}

void Effects::step() {
    if (lostLifeAge_ && ++*lostLifeAge_ == kWordSteps) lostLifeAge_.reset();
    if (confettiAge_ && ++*confettiAge_ == common::kConfettiSteps) confettiAge_.reset();
    for (Burst& burst : bursts_) ++burst.age;
    std::erase_if(bursts_,
                  [](const Burst& burst) { return burst.age >= (burst.words.empty() ? kSparkSteps : kWordSteps); });
}

void Effects::draw(engine::Canvas& canvas, const common::Style& style, const Camera& camera) const {
    const auto& [palette, u] = style;
    if (confettiAge_) drawConfetti(canvas, style, camera.window(), *confettiAge_);
    if (lostLifeAge_) drawLostLife(canvas, style, camera.window(), *lostLifeAge_);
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
        std::string words;
        for (const std::string& each : burst.words) words = common::facts({words, each});
        const float opacity = static_cast<float>(kWordSteps - burst.age) / 12;
        const engine::TextStyle text{u(15), burst.color.faded(opacity), engine::Weight::Bold, engine::Align::Centre};
        engine::Rect label = square.centred({textWidth(canvas, words, text) + u(16), u(24)});
        const engine::Rect window = camera.window();
        label.x = std::max(window.x, std::min(label.x, window.right() - label.w));
        const int gap = (square.h + label.h) / 2;
        label.y += (label.y - gap - u(18) < window.y ? 1 : -1) * (gap + u(18) * burst.age / kWordSteps);
        canvas.fillRounded(label, u(8), palette.background.faded(0.85F * std::min(opacity, 1.F)));
        drawText(canvas, words, label, text);
    }
}

}  // namespace digger
