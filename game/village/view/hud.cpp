#include "game/village/view/hud.hpp"

#include "game/common/ui/confetti.hpp"
#include "game/village/profile/profile.hpp"
#include "game/village/view/sprites.hpp"

namespace village {

using engine::concat;
using engine::Rect;
using engine::Weight;

namespace {

engine::Color inkOf(Tone tone, const common::Palette& palette) {
    return std::array{palette.text, palette.good, palette.bad, palette.warning}[static_cast<int>(tone)];
}

std::string moreText(std::int64_t count, std::string_view key) {
    return key.empty() ? trn("{n} more", "{n} more", count)
                       : trn("{n} more: click here, or press {key}", "{n} more: click here, or press {key}", count,
                             {{"key", std::string(key)}});
}

}  // namespace

void drawForecast(engine::Canvas& canvas, const common::Style& style, Rect area, const Forecast& forecast) {
    const auto& [palette, u] = style;
    canvas.fillRounded(area, u(8), palette.panel);
    area = area.inset(u(10), u(4));
    area = area.centred({area.w, std::min(area.h, u(150))});
    drawParagraph(canvas, forecast.verdict.text, area.cutTop(area.h * 3 / 5),
                  {u(15), inkOf(forecast.verdict.tone, palette), Weight::Bold});
    drawParagraph(canvas, forecast.risk.text, area, {u(13.5), inkOf(forecast.risk.tone, palette)});
}

void drawHud(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const World& world) {
    const auto& [palette, u] = style;
    Rect status = layout.status;
    drawText(canvas, nameOf(world, world.current), status.cutTop(u(22)), {u(16), colorOf(world.mine()), Weight::Bold});
    drawText(canvas, tr("Round {round} · health {health}", {{"round", world.round}, {"health", world.mine().health}}),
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
}

void drawReport(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const World& world) {
    drawLines(canvas, style, layout.report, reportOf(world), keyMap().keyFor(Command::Report));
}

void drawLines(engine::Canvas& canvas, const common::Style& style, Rect area, std::span<const ReportLine> lines,
               std::string_view keyForMore) {
    const auto& [palette, u] = style;
    if (area.empty()) return;
    canvas.fillRounded(area, u(8), palette.panel);
    area = area.inset(u(10), u(4));
    const int rows = std::clamp(area.h / u(16), 1, static_cast<int>(lines.size()));
    const int pitch = std::min(u(area.h > u(200) ? 38 : 30), area.h / rows);
    for (int row = 0; row < rows; ++row) {
        if (row + 1 == rows && rows < std::ssize(lines))
            return drawText(canvas, moreText(std::ssize(lines) - row, keyForMore), area, {u(13), palette.accent});
        drawParagraph(canvas, lines[row].text, area.cutTop(pitch), {u(13), inkOf(lines[row].tone, palette)});
    }
}

void drawPrompt(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const Prompts& prompts,
                const common::ClickTracker<Spot>& pointer) {
    const auto& [palette, u] = style;
    const Rect back = layout.areaOf({Part::PreviousPrompt});
    const Rect next = layout.areaOf({Part::NextPrompt});
    canvas.fillRounded(layout.prompt, u(10), palette.background.faded(0.94F));
    canvas.outline(layout.prompt, u(10), u(1.5), palette.accent);
    drawButton(canvas, style, back, {.icon = common::Icon::Left},
               prompts.isFirst() ? common::ButtonState::Disabled : pointer.state({Part::PreviousPrompt}));
    drawButton(canvas, style, next, {prompts.isLast() ? tr("Done") : tr("Next")}, pointer.state({Part::NextPrompt}));
    drawParagraph(canvas, prompts.text(),
                  Rect{back.right(), layout.prompt.y, next.x - back.right(), layout.prompt.h}.inset(u(8), u(4)),
                  {u(13), palette.text});
}

void drawHandover(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const World& world) {
    const common::Placeholder round{"round", world.round};
    const std::string turn = world.current == world.first
                                 ? tr("The first move passes round, and is yours in round {round}.", {round})
                                 : tr("It is your turn, in round {round}.", {round});
    const std::string news = world.round == 1 ? tr("The last village standing wins.") : reportOf(world).front().text;
    layout.card.draw(canvas, style, world.mine().owner.name, colorOf(world.mine()), concat(turn, '\n', news));
    drawVillage(canvas, world.mine(), world.round, layout.card.picture.centred({style.scale(64), style.scale(64)}));
}

void drawFinale(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const World& world, int age) {
    const auto& [palette, u] = style;
    const bool won = hasHumanWinner(world);
    const common::CardLayout& card = layout.card;
    card.draw(canvas, style, endingOf(world).shown, won ? palette.good : palette.bad, lastBlowOf(world));
    Rect row = card.picture.centred({u(48) * world.seats(), u(48)});
    for (const Village& village : world.villages) drawVillage(canvas, village, world.round, row.cutLeft(u(48)));
    const Rect crest = Rect{card.plate.centre().x, card.plate.y - u(38)}.centred({u(120), u(120)});
    if (won)
        drawScenery(canvas, Scenery::Banner, {crest.x, crest.y - crest.h / 14, crest.w, crest.h},
                    colorOf(world, world.winner()));
    drawScenery(canvas, won ? Scenery::Castle : Scenery::Ruin, crest);
    if (!won) drawScenery(canvas, Scenery::Flame, crest);
    if (won) common::drawConfetti(canvas, style, card.veil, age);
}

}  // namespace village
