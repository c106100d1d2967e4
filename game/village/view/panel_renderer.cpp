#include "game/village/view/panel_renderer.hpp"

#include "game/village/view/forecast.hpp"
#include "game/village/view/hud.hpp"
#include "game/village/view/sprites.hpp"

namespace village {
namespace {

using common::ButtonState;
using engine::concat;
using engine::Rect;
using engine::TextStyle;
using engine::Weight;

class PanelPainter {
public:
    PanelPainter(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const Game& game,
                 const OrderDraft& draft, const common::ClickTracker<Spot>& pointer)
        : canvas_(canvas), style_(style), layout_(layout), game_(game), draft_(draft), pointer_(pointer) {}

    void paint() {
        for (const Command command : kTabCommands) tab(command);
        for (const auto& [spot, area] : layout_.spots.all) row(spot, area);
        if (!layout_.advice.empty()) advice();
        if (draft_.tab == Tab::Attack) attack();
        button(Spot::of(Command::EndTurn), keyMap().faceOf(Command::EndTurn));
        canvas_.outline(layout_.areaOf(Spot::of(Command::EndTurn)), u(8), u(1.5), palette().accent);
    }

private:
    int u(double units) const { return style_.scale(units); }
    const common::Palette& palette() const { return style_.palette; }
    const World& world() const { return game_.world(); }

    std::optional<std::string> refusalAt(Spot spot) const {
        const auto order = draft_.orderAt(spot, world());
        const auto refusal = order ? game_.refusal(*order) : std::nullopt;
        return refusal ? std::optional(wordsFor(*refusal)) : std::nullopt;
    }
    ButtonState stateOf(Spot spot) const { return refusalAt(spot) ? ButtonState::Disabled : pointer_.state(spot); }
    void button(Spot spot, const common::ButtonFace& face) {
        drawButton(canvas_, style_, layout_.areaOf(spot), face, stateOf(spot));
    }

    void row(Spot spot, Rect area) {
        switch (spot.part) {
            case Part::Plot: return plot(spot, area);
            case Part::Walls: return walls(spot, area);
            case Part::Blueprint: return blueprint(spot, area);
            case Part::Clearing: return clearing(spot, area);
            case Part::TrainMost: return recruits(spot.index);
            case Part::Slider: return party(spot.index, area);
            case Part::Army: return army(spot, area);
            case Part::Trade: return trade(spot, area);
            default: break;
        }
        if (spot == Spot::of(Command::MoreArmies)) button(spot, keyMap().faceOf(Command::MoreArmies));
        if (spot == Spot::of(Command::ClearPlot))
            button(spot, {draft_.tab == Tab::Clearing ? tr("Keep them all") : tr("Clear a plot"),
                          keyMap().faceOf(Command::ClearPlot).key});
    }

    void advice() {
        drawPanel(canvas_, style_, layout_.advice);
        std::string words = tr("Nothing is paid back.");
        if (draft_.tab == Tab::Armies)
            words = ownArmies(world()).empty()
                        ? tr("You have no army in the field. Send one under Attack; here you can call it back.")
                        : tr("Click an army to call it home. An outpost stays yours until someone takes it.");
        Rect area = layout_.advice.inset(u(14), u(4));
        if (area.h > u(150)) {
            area = area.centred({area.w, u(150)});
            drawPicture(canvas_, draft_.tab == Tab::Armies ? Picture(Troop::Rider) : Emblem::FreePlot,
                        area.cutTop(u(80)), u(64));
        }
        drawParagraph(canvas_, words, area, {u(14), palette().muted, Weight::Regular, engine::Align::Centre});
    }

    void tab(Command command) {
        const bool chosen = command == commandOf(draft_.tab);
        const Spot spot = Spot::of(command);
        Rect area = layout_.areaOf(spot);
        common::ButtonFace face = keyMap().faceOf(command);
        if (area.w < u(90)) face.key = {};
        if (chosen && draft_.tab == Tab::Blueprints) face.label = common::translated(trLater("Back"));
        drawButton(canvas_, style_, area, face, chosen ? ButtonState::Hovered : pointer_.state(spot));
        if (chosen) canvas_.fill(area.cutBottom(u(3)).inset(u(8), 0), palette().accent);
    }

    /// Takes its room from the right of `line`.
    void price(Rect& line, Stock cost) {
        for (const Resource resource : {Resource::Iron, Resource::Wood, Resource::Food}) {
            if (cost[resource] == 0) continue;
            const std::string number = std::to_string(cost[resource]);
            const TextStyle text{u(13),
                                 cost[resource] > world().mine().stock[resource] ? palette().bad : palette().text};
            drawText(canvas_, number, line.cutRight(textWidth(canvas_, number, text) + u(3)), text);
            drawPicture(canvas_, resource, line.cutRight(u(18)), u(15));
        }
    }

    struct Offer {
        Picture picture;
        std::string title;
        std::string aside;
        std::string action;  ///< a refusal takes its place
        Stock cost;
    };

    void offer(Spot spot, Rect area, const Offer& what) {
        drawPlate(canvas_, style_, area, stateOf(spot));
        drawPicture(canvas_, what.picture, area.cutLeft(u(42)), u(30));
        const std::string key = keyOfRow(layout_.rowOf(spot));
        const TextStyle small{u(11), palette().muted, Weight::Regular, engine::Align::Centre};
        const Rect corner = area.cutRight(u(18));
        if (textWidth(canvas_, key, small) <= corner.w) drawText(canvas_, key, corner, small);
        area = area.centred({area.w, std::min(area.h, u(38))});
        Rect line = area.cutTop(area.h * 11 / 20);
        price(line, what.cost);
        const auto refusal = refusalAt(spot);
        TextStyle title{u(14), refusal ? palette().muted : palette().text, Weight::Bold};
        if (textWidth(canvas_, what.title, title) > line.w * 5 / 4) title = {u(12), title.color};  // an army's errand
        drawText(canvas_, what.title, line.cutLeft(std::min(line.w, textWidth(canvas_, what.title, title) + u(6))),
                 title);
        drawText(canvas_, what.aside, line, {u(12), palette().muted});
        drawText(canvas_, refusal.value_or(what.action), area, {u(12), refusal ? palette().muted : palette().good});
    }

    std::string outputOf(Building building) const {
        const auto* troop = std::get_if<Troop>(&factsOf(building.kind).product);
        return troop != nullptr ? wordsFor(Troops::of(*troop, building.output()))
                                : '+' + wordsFor(world().yieldOf(building));
    }

    void plot(Spot spot, Rect area) {
        const Village& village = world().mine();
        if (spot.index >= std::ssize(village.buildings))
            return offer(spot, area, {Emblem::FreePlot, tr("Free plot"), "", tr("Choose what to build")});
        const Building building = village.buildings[spot.index];
        Offer what{building.kind, titleOf(building), outputOf(building)};
        if (building.level < kTopLevel) {
            what.action = tr("Upgrade to {output} a turn", {{"output", outputOf({building.kind, building.level + 1})}});
            what.cost = village.priceToUpgrade(spot.index);
        }
        offer(spot, area, what);
    }

    void blueprint(Spot spot, Rect area) {
        const BuildingKind kind = kBuildingTable[spot.index].value;
        offer(spot, area,
              {kind, titleOf(kind), outputOf({kind}),
               tr("Build it, for {output} a turn", {{"output", outputOf({kind})}}), world().mine().priceToBuild(kind)});
    }

    void walls(Spot spot, Rect area) {
        const Village& village = world().mine();
        const auto strength = [&](int level) { return concat(wallsIn(world().round, level), '%'); };
        Offer what{Scenery::Wall, tr("Walls"), strength(village.walls)};
        if (village.walls < kTopWalls) {
            what.action = tr("Build them up, to {strength}", {{"strength", strength(village.walls + 1)}});
            what.cost = village.priceOfWalls();
        }
        offer(spot, area, what);
    }

    void clearing(Spot spot, Rect area) {
        const Building building = world().mine().buildings[spot.index];
        offer(spot, area, {building.kind, titleOf(building), outputOf(building), tr("Pull it down")});
        canvas_.outline(area, u(8), u(1), palette().bad);
    }

    void army(Spot spot, Rect area) {
        const Army& army = world().armies[spot.index];
        const Troop most = *std::ranges::max_element(kTroops, {}, [&](Troop troop) { return army.troops[troop]; });
        if (!outlook_) outlook_ = outlookOf(world());
        offer(spot, area,
              {most, errandOf(world(), army, (*outlook_)[spot.index]), "",
               tr("Recall {troops}", {{"troops", wordsFor(army.troops)}})});
    }

    void trade(Spot spot, Rect area) {
        const auto [given, taken] = kTrades[spot.index];
        offer(spot, area,
              {taken, '+' + wordsFor(taken, kTradeTaken), "",
               tr("Trade {stock} for it", {{"stock", wordsFor(given, kTradeGiven)}}), Stock::of(given, kTradeGiven)});
    }

    void recruits(int index) {
        constexpr std::array kAtHome{trLater("Spearmen: {count} at home"), trLater("Riders: {count} at home"),
                                     trLater("Catapults: {count} at home")};
        const Troop troop = kTroops[index];
        const TroopFacts& facts = factsOf(troop);
        const Spot most{Part::TrainMost, index};
        const Spot one{Part::TrainOne, index};
        Rect area = layout_.troopRows[index];
        canvas_.fillRounded(area, u(8), palette().panel);
        area = area.inset(u(6), u(4));
        area.cutBottom(layout_.areaOf(most).h + u(3));
        area = area.centred({area.w, std::min(area.h, u(72))});
        drawPicture(canvas_, troop, area.cutLeft(u(36)), u(30));
        area.cutLeft(u(4));
        Rect line = area.cutTop(area.h * 2 / 5);
        price(line, facts.cost);
        drawText(canvas_, tr(kAtHome[index], {{"count", world().mine().garrison[troop]}}), line,
                 {u(14), palette().text, Weight::Bold});
        drawText(canvas_,
                 tr("health {health} · attack {attack} · speed {speed} · carry {carry} · siege {siege}",
                    {{"health", facts.health},
                     {"attack", facts.attack},
                     {"speed", facts.speed},
                     {"carry", facts.carry},
                     {"siege", facts.siege}}),
                 area.cutTop(area.h / 2), {u(11.5), palette().muted});

        const auto refusal = refusalAt(one);
        drawText(canvas_, refusal.value_or(useOf(troop)), area, {u(12), refusal ? palette().warning : palette().text});
        const Spot standing{Part::KeepTraining, index};
        const bool keeps = world().mine().keepsTraining[index];
        button(standing, {keeps ? tr("Every turn: on") : tr("Every turn: off")});
        if (keeps) canvas_.outline(layout_.areaOf(standing), u(8), u(2), palette().accent);
        button(one, {"+1"});
        button(most, {refusal ? tr("Train") : tr("Train {count}", {{"count", mostTrainable(world().mine(), troop)}}),
                      keyOfRow(index)});
        for (const Spot spot : {one, most})
            canvas_.outline(layout_.areaOf(spot), u(8), u(1), refusal ? palette().highlight : palette().good);
    }

    void party(int index, Rect slider) {
        const Troop troop = kTroops[index];
        const int all = world().mine().garrison[troop];
        const int chosen = draft_.party(world())[troop];
        Rect label = layout_.troopRows[index];
        drawPicture(canvas_, troop, label.cutLeft(u(40)), u(30));
        drawText(canvas_, all == 0 ? tr("none") : tr("{chosen} of {all}", {{"chosen", chosen}, {"all", all}}), label,
                 {u(14), all == 0 ? palette().muted : palette().text});
        const Rect track = trackOf(slider).centred({trackOf(slider).w, u(6)});
        canvas_.fillRounded(track, u(3), palette().highlight);
        if (all > 0) {
            const int along = track.w * chosen / all;
            canvas_.fillRounded({track.x, track.y, along, track.h}, u(3), palette().accent);
            canvas_.fillRounded(Rect{track.x + along, track.centre().y}.inset(-u(9)), u(9), palette().text);
        }
        for (const auto& [part, icon, possible] : {std::tuple{Part::Fewer, common::Icon::Minus, chosen > 0},
                                                   {Part::More, common::Icon::Plus, chosen < all}}) {
            drawButton(canvas_, style_, layout_.areaOf({part, index}), {.icon = icon},
                       possible ? pointer_.state({part, index}) : ButtonState::Disabled);
        }
    }

    void attack() {
        button(Spot::of(Command::PreviousTarget), {.icon = common::Icon::Left});
        button(Spot::of(Command::NextTarget), {.icon = common::Icon::Right});
        const Place target = draft_.target;
        const auto owner = world().isSite(target) ? world().siteAt(target).holder : target;
        std::string heading = nameOf(world(), target);
        if (owner == target)
            heading = tr("{name} · health {health}", {{"name", heading}, {"health", world().villages[target].health}});
        if (owner && owner != target) heading = common::facts({heading, nameOf(world(), *owner)});
        drawText(canvas_, heading, layout_.targetName.inset(u(4), 0),
                 {u(15), colorOf(world(), owner), Weight::Bold, engine::Align::Centre});
        drawForecast(canvas_, style_, layout_.forecast, forecastOf(world(), {draft_.target, draft_.party(world())}));
        const Spot send = Spot::of(Command::Send);
        const auto refusal = world().mine().garrison.total() == 0
                                 ? std::optional<std::string>(tr("No troops are at home"))
                                 : refusalAt(send);
        button(send, refusal ? common::ButtonFace{*refusal} : keyMap().faceOf(Command::Send));
    }

    engine::Canvas& canvas_;
    const common::Style& style_;
    const Layout& layout_;
    const Game& game_;
    const OrderDraft& draft_;
    const common::ClickTracker<Spot>& pointer_;
    std::optional<Outlook> outlook_;  ///< once a row needs it
};

}  // namespace

Rect trackOf(Rect slider) {
    return slider.inset(slider.w / 9, 0);
}

void drawOrders(engine::Canvas& canvas, const common::Style& style, const Layout& layout, const Game& game,
                const OrderDraft& draft, const common::ClickTracker<Spot>& pointer) {
    PanelPainter(canvas, style, layout, game, draft, pointer).paint();
}

}  // namespace village
