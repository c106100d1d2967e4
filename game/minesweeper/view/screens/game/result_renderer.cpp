#include "game/minesweeper/view/screens/game/result_renderer.hpp"

#include <algorithm>
#include <span>
#include <string>

#include "engine/graphics/text.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

using engine::Rect;
using engine::Weight;

/// The comparison, and below it `aside`, unless the comparison needs both lines.
void drawWinWords(engine::Canvas& canvas, const common::Style& style, Rect area, const ResultCard& card,
                  const std::string& aside, double size) {
    const auto& [palette, u] = style;
    area = area.centred({area.w, std::min(area.h, u(46))});
    const bool needsBothLines = textWidth(canvas, card.comparison, {u(size)}) > area.w * 5 / 4;
    if (!aside.empty() && !needsBothLines)
        drawText(canvas, aside, area.cutBottom(std::min(area.h / 2, u(19))), {u(size), palette.muted});
    drawParagraph(canvas, card.comparison, area, {u(size), card.beatBest ? palette.good : palette.text});
}

std::string inALine(const Figure& figure) {
    return tr("{name}: {value}", {{"name", figure.name}, {"value", figure.value}});
}

/// A bar as high as its time for each win, and a cross for each loss.
void drawRecentGames(engine::Canvas& canvas, const common::Style& style, Rect area, std::span<const GameRecord> games) {
    const auto& [palette, u] = style;
    if (area.h < u(34) || games.empty()) return;
    drawText(canvas, trn("Your last game", "Your last {n} games", std::ssize(games)), area.cutTop(u(18)),
             {u(11.5), palette.muted});
    engine::Millis slowest{1};
    for (const GameRecord& game : games) {
        if (game.outcome == Outcome::Won) slowest = std::max(slowest, game.time);
    }
    const auto slots = common::gridOf(area, {static_cast<int>(Recap::kGames), 1}, u(3));
    for (std::size_t index = 0; index < slots.size(); ++index) {
        Rect slot = slots[index];
        canvas.fillRounded(slot, u(2), palette.muted.faded(0.1F));
        if (index >= games.size()) continue;
        const GameRecord& game = games[index];
        const bool latest = index + 1 == games.size();
        if (game.outcome == Outcome::Lost) {
            drawIcon(canvas, style, common::Icon::Cross, slot.cutBottom(u(11)), palette.bad.faded(latest ? 1 : 0.6F),
                     11);
            continue;
        }
        const Rect bar = slot.cutBottom(std::max(u(5), static_cast<int>(slot.h * game.time / slowest)));
        const engine::Color color = latest ? palette.good : palette.muted.faded(0.55F);
        if (game.practice) {
            canvas.outline(bar, u(2), u(1.5), color);
        } else {
            canvas.fillRounded(bar, u(2), color);
        }
    }
}

}  // namespace

void drawResultPanel(engine::Canvas& canvas, const common::Style& style, Rect panel, Rect contents,
                     const ResultCard& card) {
    const auto& [palette, u] = style;
    const engine::Color color = colorOf(card.tone, palette);
    drawPanel(canvas, style, panel);
    Rect heading = contents.cutTop(u(32));
    drawIcon(canvas, style, card.icon, heading.cutLeft(u(24)), color, 24);
    heading.cutLeft(u(8));
    heading.cutRight(u(38));  // for the button that folds it
    drawText(canvas, card.title, heading, {u(20), color, Weight::Bold});

    // A wide panel has the time and the words side by side.
    const bool wide = contents.w > u(380);
    const bool won = card.verdict.empty();
    Rect words = contents.cutTop(u(wide ? 62 : (won ? 98 : 108)));
    const Rect time = wide ? words.cutLeft(u(170)) : words.cutTop(u(won ? 56 : 42));
    drawText(canvas, card.time, time, {u(won ? 44 : 32), palette.text, Weight::Bold});
    if (wide) words.cutLeft(u(8));
    if (won) {
        drawWinWords(canvas, style, words, card, "", 13.5);
    } else {
        drawParagraph(canvas, card.verdict, words, {u(13.5), palette.text});
    }
    contents.cutTop(u(6));
    drawFigureWells(canvas, style, contents.cutTop(u(50)), card.figures, 3, Ground::Panel);
    contents.cutTop(u(6));
    drawRecentGames(canvas, style, contents, card.recent);
}

void drawResultStrip(engine::Canvas& canvas, const common::Style& style, Rect area, const ResultCard& card) {
    const auto& [palette, u] = style;
    const engine::Color color = colorOf(card.tone, palette);
    drawIcon(canvas, style, card.icon, area.cutLeft(u(24)), color, 22);
    area.cutLeft(u(5));
    const engine::TextStyle title{u(17), color, Weight::Bold};
    drawText(canvas, card.title, area.cutLeft(std::min(area.w * 2 / 5, textWidth(canvas, card.title, title))), title);
    area = area.inset(u(8), 0);
    if (!card.verdict.empty()) return drawParagraph(canvas, card.verdict, area, {u(12.5), palette.text});
    const engine::TextStyle time{u(26), palette.text, Weight::Bold};
    drawText(canvas, card.time, area.cutLeft(std::min(area.w / 2, textWidth(canvas, card.time, time))), time);
    area.cutLeft(u(10));
    drawWinWords(canvas, style, area, card,
                 common::facts({inALine(card.figures[1]), area.w > u(260) ? inALine(card.figures[0]) : ""}), 12.5);
}

}  // namespace mines
