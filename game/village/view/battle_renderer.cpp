#include "game/village/view/battle_renderer.hpp"

#include "engine/core/random.hpp"
#include "game/village/view/hud.hpp"
#include "game/village/view/sprites.hpp"

namespace village {
namespace {

using engine::Rect;

struct Side {
    std::string name;
    engine::Color color;
    Troops troops;
    Troops lost;
};

std::array<Side, 2> sidesOf(const World& world, const News& news) {
    const Side attacker{nameOf(world, news.actor), colorOf(world, news.actor), news.troops, news.battle.attackersLost};
    const Troops lost = news.battle.defendersLost;
    if (news.what == Happening::Clash)
        return {attacker, {nameOf(world, *news.defender), colorOf(world, news.defender), lost, lost}};
    const bool atSite = world.isSite(news.target);
    const Troops troops = atSite ? world.defendersOf(news.target) : world.villages[news.target].garrison;
    return {attacker, {nameOf(world, news.target), colorOf(world, atSite ? news.defender : news.target), troops, lost}};
}

/// From 0 to 1, as `progress` goes from `from` to `to`.
float partOf(float progress, float from, float to) {
    return std::clamp((progress - from) / (to - from), 0.F, 1.F);
}

Troops standingAt(const Side& side, float progress) {
    Troops troops = side.troops;
    const float fought = partOf(progress, Show::kMeeting, Show::kDecision);
    for (const Troop troop : kTroops) troops[troop] -= static_cast<int>(fought * static_cast<float>(side.lost[troop]));
    return troops;
}

/// A rank for each kind of troop. `facing` is 1 for the side that comes from the left, and -1 for the other.
void drawRanks(engine::Canvas& canvas, common::Scale u, Rect field, const Side& side, int facing, float progress) {
    constexpr int kMostFigures = 5;
    const bool fighting = progress > Show::kMeeting && progress < Show::kDecision;
    const int front = field.centre().x - facing * (u(20) + static_cast<int>((1 - partOf(progress, 0, Show::kMeeting)) *
                                                                            static_cast<float>(field.w) / 3));
    const Troops standing = standingAt(side, progress);
    const auto kinds = static_cast<int>(std::ranges::count_if(side.troops.values, [](int count) { return count > 0; }));
    int y = field.centre().y - (kinds - 1) * u(20);
    for (const Troop troop : kTroops) {
        const int all = side.troops[troop];
        if (all == 0) continue;
        const int figures = (std::min(all, kMostFigures) * standing[troop] + all - 1) / all;
        for (int figure = figures - 1; figure >= 0; --figure) {
            const int sway = progress < Show::kDecision ? (static_cast<int>(progress * 40) + figure) % 2 : 0;
            const Rect place{front - facing * (figure * u(24) - (fighting ? sway * u(6) : 0)), y - sway * u(3)};
            canvas.fillRounded(Rect{place.x, y + u(16)}.centred({u(22), u(5)}), u(2), side.color);
            drawPicture(canvas, troop, place, u(34));
        }
        y += u(40);
    }
}

std::string outcomeOf(const World& world, const News& news) {
    const common::Placeholder actor{"actor", nameOf(world, news.actor)};
    if (news.what == Happening::Destroyed) return tr("{target} falls!", {{"target", nameOf(world, news.target)}});
    if (news.battle.attackersLost == news.troops)
        return news.what == Happening::Clash ? tr("Both armies fall") : tr("The attack is beaten off");
    if (news.what == Happening::Battle)
        return tr("{actor} breaks in: {damage} damage", {actor, {"damage", news.battle.damage}});
    return tr("{actor} wins", {actor});
}

}  // namespace

void drawBattle(engine::Canvas& canvas, const common::Style& style, Rect area, const Show& show) {
    using engine::Align;
    const Act& act = show.act();
    const float progress = show.progress();
    const auto& [palette, u] = style;
    const auto sides = sidesOf(act.stage, act.news);
    drawPanel(canvas, style, area);
    area = area.inset(u(10));
    area = area.centred({area.w, std::min(area.h, u(420))});
    Rect heads = area.cutTop(u(80));
    Rect foot = area.cutBottom(u(54));
    const int strongest = std::max({1, powerOf(sides[0].troops), powerOf(sides[1].troops)});
    for (const Side& side : sides) {
        const bool isLeft = &side == sides.data();
        Rect head = isLeft ? heads.cutLeft(area.w / 2 - u(4)) : heads.cutRight(area.w / 2 - u(4));
        const Align align = isLeft ? Align::Left : Align::Right;
        drawText(canvas, side.name, head.cutTop(u(26)), {u(18), side.color, engine::Weight::Bold, align});
        const Troops standing = standingAt(side, progress);
        const bool hasVillagers = !isLeft && !act.stage.isSite(act.news.target) && act.news.what != Happening::Clash;
        drawParagraph(canvas, hasVillagers && standing.total() == 0 ? tr("villagers") : wordsFor(standing),
                      head.cutTop(u(40)), {u(13), palette.text, engine::Weight::Regular, align});
        const Rect bar = head.centred({head.w, u(6)});
        const int left = bar.w * powerOf(standing) / strongest;
        canvas.fillRounded(bar, u(3), palette.background);
        canvas.fill({isLeft ? bar.x : bar.right() - left, bar.y, left, bar.h}, side.color);
    }
    canvas.fillRounded(area, u(8), kMeadow);
    canvas.clip(area);
    if (act.news.what != Happening::Clash)
        drawPlace(canvas, show.world(), act.news.target,
                  Rect{area.right() - u(84), area.y + area.h / 4}.centred({u(140), u(140)}));
    const Rect field{area.x, area.y + area.h / 5, area.w, area.h * 4 / 5};
    drawRanks(canvas, u, field, sides[0], 1, progress);
    drawRanks(canvas, u, field, sides[1], -1, progress);
    if (progress > Show::kMeeting && progress < Show::kDecision) {
        engine::Random random(static_cast<std::uint64_t>(progress * 25));
        drawPicture(canvas, Scenery::Flash,
                    {field.centre().x, field.centre().y + u(80) * random.below(100) / 100 - u(40)}, u(40));
    }
    canvas.unclip();
    if (progress < Show::kDecision) return;
    if (const Stock loot = act.news.battle.loot; loot.total() > 0)
        drawText(canvas, tr("Loot: {stock}.", {{"stock", wordsFor(loot)}}), foot.cutBottom(u(20)),
                 {u(14), palette.text, engine::Weight::Regular, Align::Centre});
    drawText(canvas, outcomeOf(act.stage, act.news), foot,
             {u(20), palette.warning, engine::Weight::Bold, Align::Centre});
}

}  // namespace village
