#include "game/minesweeper/view/screens/training/training_layout.hpp"

#include <algorithm>
#include <span>

#include "game/common/ui/button_widths.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/notice_bar.hpp"
#include "game/common/ui/widgets.hpp"
#include "game/minesweeper/view/board/symbols.hpp"
#include "game/minesweeper/view/speech/cell_words.hpp"

namespace mines {
namespace {

using engine::Rect;

/// Their heights differ too, so that nothing depends on colour.
void drawPips(engine::Canvas& canvas, const common::Style& style, Rect area, std::span<const Pip> pips) {
    const auto& [palette, u] = style;
    const int count = static_cast<int>(pips.size());
    if (count == 0) return;
    const auto places = common::gridOf(area.centred({std::min(area.w, u(40) * count), area.h}), {count, 1}, u(4));
    for (int index = 0; index < count; ++index) {
        const Rect bar = places[index].centred({places[index].w, u(6)});
        switch (pips[index]) {
            case Pip::ToDo: canvas.fillRounded(bar.inset(0, u(1)), u(2), palette.muted.faded(0.35F)); break;
            case Pip::Current: canvas.outline(bar.inset(0, -u(1)), u(4), u(2), palette.accent); break;
            case Pip::Right: canvas.fillRounded(bar, u(3), palette.good); break;
            case Pip::Missed: drawIcon(canvas, style, common::Icon::Cross, places[index], palette.bad, 14); break;
        }
    }
}

}  // namespace

TrainingLayout::TrainingLayout(engine::Size window, common::Scale u, const Slide& slide, bool unsavedSign) {
    using enum Command;
    Rect room = Rect::of({}, window).inset(u(8), u(6));
    Rect bar = room.cutTop(u(42));
    bar = bar.centred({std::min(bar.w, u(1000)), bar.h});
    buttons.add(Back, bar.cutLeft(u(92)));
    buttons.add(Hint, bar.cutRight(u(common::widthForLabel(common::tr("Hint"), 92))));
    counter = u.upright() ? bar.centred({u(70), bar.h}) : bar.cutRight(u(76));
    if (!u.upright()) bar.cutLeft(u(76));
    title = u.upright() ? room.cutTop(u(60)).inset(0, u(8)) : bar;
    pips = title.cutBottom(u(14));

    card = room.cutBottom(u(u.upright() ? 180 : (window.h >= u(600) ? 104 : 84)));
    card = card.centred({std::min(card.w, u(784)), card.h});
    words = card.inset(u(14), u(8));
    const auto addButton = [&](Command command, Rect& row, int width) {
        buttons.add(command, row.cutRight(u(width)).centred({u(width), u(44)}));
        row.cutRight(u(8));
    };
    Rect lowerRow = u.upright() ? words.cutBottom(u(48)) : Rect{};
    Rect& row = u.upright() ? lowerRow : words;
    if (!slide.next.empty()) addButton(Next, row, common::widthForLabel(slide.next, 150));
    if (!slide.other.empty()) addButton(Other, row, common::widthForLabel(slide.other, 140));

    shell.notice = words;
    if (unsavedSign) shell.unsavedSign = Rect(room).cutBottom(u(34)).cutLeft(u(common::kUnsavedSignWidth));
    if (u.isForFingers() && slide.board != nullptr) {
        const Rect rail = u.upright() ? room.cutBottom(u(66)).centred({u(260), u(56)})
                                      : room.cutRight(u(70)).centred({u(62), u(146)});
        const auto tools = common::gridOf(rail, u.upright() ? engine::Size{2, 1} : engine::Size{1, 2}, u(6));
        buttons.add(Dig, tools[0]);
        buttons.add(Flag, tools[1]);
    }
    board = room.inset(u(5), u(12));
}

void drawSlide(engine::Canvas& canvas, const common::Style& style, const TrainingLayout& layout, const Slide& slide) {
    using engine::Weight;
    const auto& [palette, u] = style;
    drawText(canvas, slide.title, layout.title, {u(19), palette.text, Weight::Bold, engine::Align::Centre});
    drawPips(canvas, style, layout.pips, slide.pips);
    if (const auto mines = slide.board != nullptr ? slide.board->minesLeft() : slide.minesLeft) {
        if (canvas.transcript() != nullptr) canvas.transcript()->add(engine::Role::Counter, spokenMinesLeft(*mines));
        const engine::Unspoken unspoken(canvas.transcript());
        Rect counter = layout.counter;
        drawSymbol(canvas, Symbol::Flag, counter.cutLeft(u(30)).centred({u(30), u(30)}), palette.bad);
        drawText(canvas, std::to_string(*mines), counter, {u(21), palette.text, Weight::Bold});
    }

    drawPanel(canvas, style, layout.card);
    Rect words = layout.words;
    const Rect headline = slide.words.detail.empty() ? words : words.cutTop(words.h * 2 / 5);
    drawParagraph(canvas, slide.words.headline, headline, {u(16), colorOf(slide.words.tone, palette), Weight::Bold});
    drawParagraph(canvas, slide.words.detail, words, {u(14), palette.muted});
}

}  // namespace mines
