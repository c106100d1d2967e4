#include "game/digger/view/hud.hpp"

#include "game/common/ui/shell.hpp"
#include "game/digger/view/wording.hpp"

namespace digger {
namespace {

using engine::Align;
using engine::Canvas;
using engine::concat;
using engine::Rect;
using engine::Weight;

std::string causeOf(const Game& game) {
    if (game.stage().outcome() == Outcome::Caught) return tr("A monster caught you.");
    return game.stage().outcome() == Outcome::Overate ? tr("You ate one stone too many.") : tr("The time ran out.");
}

Card briefingOf(const Game& game, const HudState& state) {
    const Level& level = game.level();
    const int stage = game.stageIndex();
    const std::string facts =
        common::facts({trn("{n} diamond", "{n} diamonds", level.diamonds()),
                       trn("{n} stone allowed", "{n} stones allowed", level.stones),
                       level.seconds ? trn("{n} second", "{n} seconds", *level.seconds) : tr("no time limit")});
    if (!state.ownStages)
        return {tr("Stage {number}", {{"number", stage + 1}}), facts, common::kDarkPalette.text, tr("Start")};
    return {numberedNameOfStage(stage), concat(hintForStage(stage), '\n', facts), common::kDarkPalette.text,
            tr("Start")};
}

void drawCounters(Canvas& canvas, const common::Style& style, Rect area, const Game& game) {
    const auto& [palette, u] = style;
    const Stage& stage = game.stage();
    const auto seconds = stage.secondsLeft();
    const int width = area.w / (seconds ? 4 : 3);
    const auto counter = [&, u = u](Sprite sprite, const std::string& text, engine::Color color) {
        Rect box = area.cutLeft(width).centred({u(104), area.h});
        drawSprite(canvas, sprite, box.cutLeft(u(36)).centred({u(28), u(28)}));
        drawText(canvas, text, box, {u(23), color, Weight::Bold});
    };
    const engine::Color few = stage.stonesLeft() == 1 ? palette.warning : palette.bad;
    counter(Sprite::Diamond, std::to_string(stage.diamondsLeft()), palette.text);
    counter(Sprite::Stone, std::to_string(std::max(0, stage.stonesLeft())),
            stage.stonesLeft() > 1 ? palette.text : few);
    if (seconds) {
        counter(Sprite::Clock, concat(*seconds / 60, *seconds % 60 < 10 ? ":0" : ":", *seconds % 60),
                *seconds > 10 ? palette.text : palette.bad);
    }
    counter(Sprite::Heart, std::to_string(game.lives()), palette.text);
}

void drawInfo(Canvas& canvas, const common::Style& style, Rect area, const Game& game, const HudState& state) {
    const auto& [palette, u] = style;
    canvas.fillRounded(area, u(8), palette.panel);
    area = area.inset(u(12), u(8));
    drawText(canvas, tr("Stage {number} of {count}", {{"number", game.stageIndex() + 1}, {"count", state.stageCount}}),
             area.cutTop(u(24)), {u(15), palette.text, Weight::Bold});
    drawText(canvas, state.ownStages ? nameOfStage(game.stageIndex()) : tr("From a file"), area.cutTop(u(19)),
             {u(13), palette.muted});
    drawText(canvas, titleOf(game.difficulty()), area.cutTop(u(19)), {u(13), palette.muted});
    drawText(canvas, std::to_string(game.score()), area.cutTop(u(44)), {u(30), palette.warning, Weight::Bold});
    if (state.best)
        drawText(canvas, tr("Best {score}", {{"score", *state.best}}), area.cutTop(u(18)), {u(13), palette.muted});
    if (const int stones = game.stage().stonesLeft(); stones == 0 || stones == 1) {
        drawParagraph(canvas, stones == 1 ? tr("One stone left") : tr("Another stone costs a life"),
                      area.cutBottom(u(40)), {u(14), stones == 1 ? palette.warning : palette.bad, Weight::Bold});
    }
}

}  // namespace

std::optional<Card> cardFor(const Game& game, const HudState& state) {
    const common::Palette& palette = common::kDarkPalette;
    const std::string result = state.rank ? tr("You scored {score}: number {rank} in the high scores.",
                                               {{"score", game.score()}, {"rank", *state.rank}})
                                          : tr("You scored {score}.", {{"score", game.score()}});
    const std::vector ending{Command::Proceed, Command::NewGame};
    switch (game.phase()) {
        case Phase::Briefing: return briefingOf(game, state);
        case Phase::Failed:
            return Card{game.stage().outcome() == Outcome::Overate ? tr("Too many stones") : tr("Out of time"),
                        concat(common::sentences({causeOf(game), tr("The stage begins again.")}), '\n',
                               trn("{n} life left.", "{n} lives left.", game.lives())),
                        palette.bad, tr("Try again")};
        case Phase::Cleared:
            return Card{
                tr("Stage cleared"),
                tr("+{points} points, for a score of {score}.", {{"points", kStagePoints}, {"score", game.score()}}),
                palette.good, tr("Next stage")};
        case Phase::GameOver:
            return Card{tr("Game over"), concat(causeOf(game), '\n', result), palette.bad, tr("Try again"), ending};
        case Phase::Won: return Card{tr("You dug it all!"), result, palette.good, tr("Play again"), ending};
        default: break;
    }
    if (!state.paused) return std::nullopt;
    return Card{tr("Paused"),
                state.ownStages ? hintForStage(game.stageIndex()) : "",
                palette.text,
                tr("Resume"),
                {Command::Proceed, Command::Help}};
}

void drawHud(Canvas& canvas, const common::Style& style, const Layout& layout, const Game& game,
             const HudState& state) {
    const auto& [palette, u] = style;
    drawCounters(canvas, style, layout.counters, game);
    drawInfo(canvas, style, layout.info, game, state);
    if (game.phase() != Phase::Ready || state.paused) return;
    Rect map = layout.map;  // at the edge that is further from the digger
    const bool below = 2 * game.level().digger.y < game.level().tiles.size().h;
    const Rect plate = (below ? map.cutBottom(u(40)) : map.cutTop(u(40))).centred({u(150), u(40)});
    canvas.fillRounded(plate, u(12), palette.background.faded(0.88F));
    drawText(canvas, tr("Ready…"), plate, {u(24), palette.warning, Weight::Bold, Align::Centre});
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

void drawCard(Canvas& canvas, const common::Style& style, const Layout& layout, const Game& game, const Card& card) {
    layout.card.draw(canvas, style, card.title, card.color, card.text);
    const int side = layout.card.picture.h;
    const int hearts = std::clamp(game.lives(), kStartingLives, 9);
    Rect row = layout.card.picture.centred({hearts * side, side});
    for (int heart = 0; heart < hearts; ++heart) {
        drawSprite(canvas, Sprite::Heart, row.cutLeft(side).centred({style.scale(28), style.scale(28)}), 0,
                   heart < game.lives() ? engine::kWhite : engine::Color{70, 110, 120});
    }
}

}  // namespace digger
