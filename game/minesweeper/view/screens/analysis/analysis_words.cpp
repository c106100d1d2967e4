#include "game/minesweeper/view/screens/analysis/analysis_words.hpp"

#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/widgets.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/overlays.hpp"

namespace mines {

std::optional<Status> troubleWith(const Position& position, const Analyst::Appraisal& appraisal) {
    if (appraisal.odds.status == CountStatus::TooHard)
        return Status{tr("This position is too hard for the computer to work out, so no odds are shown."), "",
                      Tone::Warning};
    if (!appraisal.clash) return std::nullopt;
    const auto& [numbers, nearestTotal] = *appraisal.clash;
    if (!numbers.empty()) {
        return Status{numbers.size() == 1 ? tr("The number in the red ring can't be right.")
                                          : tr("The numbers in red rings can't all be right."),
                      numbers.size() == 1 ? tr("Change it, or cover a cell beside it.")
                                          : tr("Change one, or cover a cell beside it."),
                      Tone::Bad};
    }
    return Status{trn("These numbers don't fit a total of {n} mine.", "These numbers don't fit a total of {n} mines.",
                      position.mines),
                  nearestTotal
                      ? tr("The nearest total that fits is {total}. Set it under Size.", {{"total", *nearestTotal}})
                      : "",
                  Tone::Bad};
}

void drawForecast(engine::Canvas& canvas, const common::Style& style, const Theme& theme, engine::Rect area,
                  const std::optional<CellForecast>& forecast) {
    const auto& [palette, u] = style;
    drawPanel(canvas, style, area);
    area = area.inset(u(9), u(6));
    const engine::Passage passage(canvas.transcript(), forecast ? engine::Role::AtCursor : engine::Role::Aside);
    if (!forecast) {
        return drawParagraph(canvas, tr("Point at a covered cell, or tap it with Ask, to see what it may be."), area,
                             {u(13), palette.muted, engine::Weight::Regular, engine::Align::Centre});
    }
    drawText(canvas, tr("This cell may be"), area.cutTop(u(22)), {u(13), palette.muted});
    const engine::Rect foot = area.cutBottom(u(u.upright() ? 34 : 50));
    const auto places = common::gridOf(area, {2, 5}, u(2));
    const int side = std::min(u(24), places[0].h);
    auto place = places.begin();
    const auto addOutcome = [&](Tile tile, double chance) {
        if (chance == 0) return;
        engine::Rect row = *place++;
        drawLoneTile(canvas, theme, tile, row.cutLeft(side).centred({side, side}));
        drawText(canvas, chanceText(chance) + '%', row.inset(u(4), 0), {u(14), palette.text, engine::Weight::Bold});
    };
    addOutcome(Tile::Mine, forecast->mine);
    for (int number = 0; number < std::ssize(forecast->numbers); ++number)
        addOutcome(numberTile(number), forecast->numbers[number]);
    if (forecast->winChance) {
        drawParagraph(canvas,
                      tr("Open it, play perfectly, and you win {chance}% of the time.",
                         {{"chance", chanceText(*forecast->winChance)}}),
                      foot, {u(13), palette.text});
    }
}

}  // namespace mines
