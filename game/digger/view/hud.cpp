#include "game/digger/view/hud.hpp"

#include "engine/core/fixed_step.hpp"
#include "engine/core/strings.hpp"
#include "engine/graphics/text.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/widgets.hpp"
#include "game/digger/view/map_renderer.hpp"
#include "game/digger/view/wording.hpp"

namespace digger {
namespace {

using engine::Align;
using engine::Canvas;
using engine::concat;
using engine::Rect;
using engine::Weight;

void drawResult(Canvas& canvas, const common::Style& style, Rect area, const Card& card) {
    const auto& [palette, u] = style;
    drawText(canvas, card.title, area.cutTop(u(36)), {u(25), card.color, Weight::Bold, Align::Centre});
    const Rect picture = area.cutTop(u(card.stars > 0 ? 62 : 120));
    if (card.stars > 0) {
        drawStars(canvas, style, picture, card.stars, 54);
    } else {
        // The whole sheet is rasterised at this size, so a larger wreck would hold the card up.
        drawSprite(canvas, Sprite::Wreck, picture.centred({u(64), u(64)}));
    }
    drawParagraph(canvas, card.text, area.cutTop(u(54)), {u(14), palette.text, Weight::Regular, Align::Centre});
    area.cutBottom(u(8));
    drawWell(canvas, style, area);
    const auto lines = common::gridOf(area.inset(u(10), u(4)), {1, static_cast<int>(card.rows.size())}, 0);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const auto& [name, value, earnsStar] = card.rows[index];
        const bool isTotal = index + 1 == lines.size();
        Rect line = lines[index];
        if (earnsStar)
            drawIcon(canvas, style, *earnsStar ? common::Icon::FullStar : common::Icon::Star, line.cutLeft(u(22)),
                     *earnsStar ? palette.warning : palette.muted, 17);
        drawText(canvas, value, line.cutRight(u(isTotal ? 130 : 62)),
                 {u(isTotal ? 22 : 15), isTotal ? palette.warning : palette.text, Weight::Bold, Align::Right});
        drawText(canvas, name, line, {u(14), earnsStar == false ? palette.muted : palette.text});
    }
}

}  // namespace

void drawStars(Canvas& canvas, const common::Style& style, Rect area, int stars, int units) {
    const int side = style.scale(units);
    area = area.centred({3 * side, side});
    for (int star = 0; star < 3; ++star) {
        drawIcon(canvas, style, star < stars ? common::Icon::FullStar : common::Icon::Star, area.cutLeft(side),
                 star < stars ? style.palette.warning : style.palette.muted.faded(0.5F), units);
    }
}

void drawCounters(Canvas& canvas, const common::Style& style, Rect area, const Game& game) {
    const auto& [palette, u] = style;
    const Stage& stage = game.stage();
    const int width = area.w;
    const auto counter = [&, u = u](Sprite sprite, const std::string& text, engine::Color color, int percent) {
        Rect box = area.cutLeft(width * percent / 100);
        drawSprite(canvas, sprite, box.cutLeft(u(34)).centred({u(28), u(28)}));
        drawText(canvas, text, box, {u(21), color, Weight::Bold});
    };
    const engine::Color few = stage.stonesLeft() == 1 ? palette.warning : palette.bad;
    // An untimed stage counts up.
    const int seconds = stage.secondsLeft().value_or(stage.stepsTaken() / engine::FixedStep::kStepsPerSecond);
    engine::Color clock = seconds > 10 ? palette.text : palette.bad;
    if (!stage.secondsLeft()) clock = palette.muted;
    counter(Sprite::Diamond, std::to_string(stage.diamondsLeft()), palette.text, 15);
    counter(Sprite::Stone, std::to_string(std::max(0, stage.stonesLeft())), stage.stonesLeft() > 1 ? palette.text : few,
            15);
    counter(Sprite::Clock, concat(seconds / 60, seconds % 60 < 10 ? ":0" : ":", seconds % 60), clock, 21);
    const auto forStar = game.secondsLeftForStar();
    Rect star = area.cutLeft(width * 16 / 100);
    drawIcon(canvas, style, forStar ? common::Icon::FullStar : common::Icon::Star, star.cutLeft(u(30)),
             forStar ? palette.warning : palette.muted, 24);
    drawText(canvas, forStar ? std::to_string(*forStar) : "–", star,
             {u(21), forStar ? palette.text : palette.muted, Weight::Bold});
    counter(Sprite::Heart, std::to_string(game.lives()), game.isLosingALife() ? palette.bad : palette.text, 13);
    drawText(canvas, std::to_string(game.score()), area, {u(23), palette.warning, Weight::Bold, Align::Centre});
}

void drawPad(Canvas& canvas, const common::Style& style, Rect pad, const Controls& controls) {
    constexpr std::array kArrows{common::Icon::Right, common::Icon::Down, common::Icon::Left, common::Icon::Up};
    const int side = pad.w / 3;
    const Rect middle = pad.centred({side, side});
    for (const Direction direction : kDirections) {
        const Rect key = Rect::of(middle.origin() + toward(direction, side), middle.size());
        const bool held = controls.holds(direction);
        canvas.fillRounded(key, style.scale(10), held ? style.palette.accent : style.palette.highlight);
        drawIcon(canvas, style, kArrows[static_cast<int>(direction)], key,
                 held ? style.palette.panel : style.palette.text);
    }
}

void drawCard(Canvas& canvas, const common::Style& style, const Layout& layout, const Card& card) {
    const auto& [palette, u] = style;
    drawPanel(canvas, style, layout.card);
    if (!card.rows.empty()) return drawResult(canvas, style, layout.words, card);
    Rect words = layout.words.centred({layout.words.w, std::min(layout.words.h, u(76))});
    drawText(canvas, card.title, words.cutTop(u(26)), {u(17), card.color, Weight::Bold});
    drawParagraph(canvas, card.text, words, {u(13.5), palette.text});
}

}  // namespace digger
