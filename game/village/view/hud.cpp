#include "game/village/view/hud.hpp"

#include "game/village/profile/profile.hpp"
#include "game/village/view/sprites.hpp"

namespace village {

using engine::concat;
using engine::Rect;
using engine::Weight;

void drawHud(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const World& world) {
    const auto& [palette, u] = style;
    Rect status = layout.status;
    drawText(canvas, world.mine().owner.name, status.cutTop(u(22)), {u(16), colorOf(world.mine()), Weight::Bold});
    drawText(canvas, tr("Round {round} · walls {walls}%", {{"round", world.round}, {"walls", wallsIn(world.round)}}),
             status, {u(12.5), palette.muted});

    Rect stock = layout.stock;
    for (const Resource resource : kResources) {
        Rect box = stock.cutLeft(layout.stock.w / 3).centred({u(104), u(36)});
        drawPicture(canvas, resource, box.cutLeft(u(36)), u(30));
        drawText(canvas, std::to_string(world.mine().stock[resource]), box.cutTop(u(21)),
                 {u(19), palette.text, Weight::Bold});
        drawText(canvas, '+' + wordsFor(resource, world.incomeOf(world.current)[resource]), box,
                 {u(12), palette.muted});
    }
    drawLines(canvas, style, layout.areaOf(Spot::of(Command::Report)), reportOf(world),
              common::trnLater("{n} more: click here, or press L", "{n} more: click here, or press L"));
}

void drawLines(engine::Canvas& canvas, const common::Style& style, Rect area, std::span<const ReportLine> lines,
               common::PluralText more) {
    const auto& [palette, u] = style;
    if (area.empty()) return;
    canvas.fillRounded(area, u(8), palette.panel);
    area = area.inset(u(10), u(4));
    const int rows = std::clamp(area.h / u(16), 1, static_cast<int>(lines.size()));
    const int pitch = std::min(u(30), area.h / rows);
    const std::array colors{palette.text, palette.good, palette.bad, palette.warning};
    for (int row = 0; row < rows; ++row) {
        if (row + 1 == rows && rows < std::ssize(lines))
            return drawText(canvas, trn(more.one, more.many, std::ssize(lines) - row), area, {u(13), palette.accent});
        drawText(canvas, lines[row].text, area.cutTop(pitch), {u(13), colors[static_cast<int>(lines[row].tone)]});
    }
}

void drawPrompt(engine::Canvas& canvas, const common::Style& style, Rect area, std::string_view text) {
    const auto& [palette, u] = style;
    canvas.fillRounded(area, u(10), palette.background.faded(0.94F));
    canvas.outline(area, u(10), u(1.5), palette.accent);
    area = area.inset(u(9), u(6));
    drawText(canvas, tr("Next"), area.cutRight(u(44)), {u(13), palette.accent, Weight::Bold, engine::Align::Right});
    drawParagraph(canvas, text, area, {u(13.5), palette.text});
}

void drawHandover(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const World& world) {
    if (isFinished(world)) {
        layout.card.draw(canvas, style, endingOf(world).shown, style.palette.text, lastBlowOf(world));
        return drawPicture(canvas, Emblem::Swords, layout.card.picture, style.scale(30));
    }
    const common::Placeholder round{"round", world.round};
    const std::string turn = world.current == world.first
                                 ? tr("The first move passes round, and is yours in round {round}.", {round})
                                 : tr("It is your turn, in round {round}.", {round});
    layout.card.draw(canvas, style, world.mine().owner.name, colorOf(world.mine()),
                     concat(turn, '\n', reportOf(world).front().text));
    drawPicture(canvas, Emblem::Shield, layout.card.picture, style.scale(30));
}

}  // namespace village
