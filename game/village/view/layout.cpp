#include "game/village/view/layout.hpp"
#include "game/common/ui/button_widths.hpp"
#include "game/common/ui/grid_layout.hpp"

namespace village {

using engine::Rect;

namespace {

/// Less the rows at its top and its bottom that lie under a label.
Rect clearOf(const std::vector<Rect>& labels, Rect picture) {
    for (const Rect label : labels) {
        const Rect shared = picture.intersection(label);
        if (shared.empty()) continue;
        if (label.centre().y < picture.centre().y) {
            picture.cutTop(shared.bottom() - picture.y);
        } else {
            picture.cutBottom(picture.bottom() - shared.y);
        }
    }
    return picture;
}

}  // namespace

Layout::Layout(engine::Size window, const World& world, const OrderDraft& draft, Moment moment) {
    const common::Scale u(window);
    const int gap = u(6);
    Rect area = Rect::of({}, window).inset(u(8), gap);
    Rect bar = area.cutTop(u(40));
    const auto widthOf = [&](Command command, int usual) {
        return u(common::widthForLabel(keyMap().faceOf(command).label, usual));
    };
    spots.add(Spot::of(Command::Menu), bar.cutLeft(widthOf(Command::Menu, 88)));
    spots.add(Spot::of(Command::Restart), bar.cutRight(widthOf(Command::Restart, 94)));
    bar.cutRight(gap);
    spots.add(Spot::of(Command::Undo), bar.cutRight(widthOf(Command::Undo, 80)));
    area.cutTop(gap);
    bar = bar.inset(u(10), 0);
    if (moment == Moment::Ending) {
        status = u.upright() ? area.cutTop(u(48)) : bar;
        spots.add(Spot::of(Command::NewGame), area.cutBottom(u(44)).centred({u(220), u(44)}));
        area.cutBottom(gap);
        chart = area;
        return;
    }
    stock = u.upright() ? area.cutTop(u(34)) : bar.cutRight(std::min(bar.w * 13 / 20, u(380)));
    status = bar;

    panel = u.upright() ? area.cutBottom(u(392)) : area.cutRight(std::min(u(400), area.w * 9 / 20));
    if (u.upright()) {
        area.cutBottom(gap);
    } else {
        area.cutRight(gap);
    }
    report = area.cutBottom(std::clamp(area.h / 5, u(92), u(112)));
    area.cutBottom(gap);
    map = area;
    if (moment == Moment::OrdersWithPrompt) {
        prompt = report.cutTop(u(50));
        report.cutTop(u(2));
        Rect buttons = prompt.inset(u(6), u(6));
        spots.add({Part::NextPrompt}, buttons.cutRight(u(common::widthForLabel(common::tr("Next"), 58))));
        spots.add({Part::PreviousPrompt}, buttons.cutLeft(u(28)));
    }
    if (moment == Moment::Handover) {
        map = map.united(panel).united(report);
        card = common::CardLayout(map, u, 1);
        spots.add({Part::Handover}, card.buttons[0]);
    }
    placeMap(world, u);
    if (moment == Moment::Handover || moment == Moment::Show) return;
    spots.add(Spot::of(Command::Report), report);
    for (Place place = world.places() - 1; place >= 0; --place) {
        if (place != world.current && !world.isTarget(place)) continue;
        spots.add({Part::Landmark, place}, clearOf(labels, places[place].inset(places[place].w / 10, 0)));
        spots.add({Part::Landmark, place}, labels[place]);
    }
    placePanel(world, draft, u);
}

std::vector<Spot> Layout::rows() const {
    using enum Part;
    constexpr std::array kRowParts{Plot, Walls, Blueprint, Clearing, TrainMost, Slider, Army, Trade};
    std::vector<Spot> found;
    for (const auto& [spot, area] : spots.all) {
        if (std::ranges::count(kRowParts, spot.part) > 0) found.push_back(spot);
    }
    return found;
}

int Layout::rowOf(Spot spot) const {
    const std::vector<Spot> all = rows();
    return static_cast<int>(std::ranges::find(all, spot) - all.begin());
}

engine::Point Layout::pointOf(engine::Point location) const {
    const engine::Point at = location - ring_.origin();
    return {room_.x + at.x * room_.w / ring_.w, room_.y + at.y * room_.h / ring_.h};
}

void Layout::placeMap(const World& world, common::Scale u) {
    const bool crowded = world.seats() > 4;
    const int side = std::max(1, std::min(map.w, map.h) * 2 / ((crowded ? 12 : 8) + (world.sites.empty() ? 0 : 2)));
    const engine::Size label{u(84), u(32)};
    // The ring is stretched until the outermost places touch the margins. Labels face outward, away from the roads.
    for (Place place = 0; place < world.places(); ++place)
        ring_ = ring_.united(Rect::of(world.locationOf(place), {1, 1}));
    room_ = map.inset(std::max(side, label.w) / 2 + u(4), side / 2 + label.h);
    for (Place place = 0; place < world.places(); ++place) {
        const engine::Point at = pointOf(world.locationOf(place));
        if (world.isSite(place)) {
            const int small = side * (crowded ? 6 : 7) / 10;
            places.push_back(Rect{at.x, at.y - u(4)}.centred({small, small}));
            labels.push_back(Rect{at.x, places.back().bottom() + u(3)}.centred({u(32), u(13)}));
        } else {
            places.push_back(Rect::of(at, {}).centred({side, side}));
            const int away = side / 2 + label.h / 2 - u(3);
            labels.push_back(Rect{at.x, at.y + (world.locationOf(place).y < 0 ? -away : away)}.centred(label));
        }
    }
}

void Layout::placePanel(const World& world, const OrderDraft& draft, common::Scale u) {
    Rect area = panel;
    auto tabs = common::gridOf(area.cutTop(u(38)), {static_cast<int>(kTabCommands.size()), 1}, u(3));
    std::vector<common::LabelledArea> labelled;
    labelled.reserve(tabs.size());
    for (std::size_t tab = 0; tab < tabs.size(); ++tab)
        labelled.push_back({keyMap().faceOf(kTabCommands[tab]).label, &tabs[tab]});
    shareWidths(labelled, u);
    for (std::size_t tab = 0; tab < tabs.size(); ++tab) spots.add(Spot::of(kTabCommands[tab]), tabs[tab]);
    spots.add(Spot::of(Command::EndTurn), area.cutBottom(u(42)));
    area = area.inset(0, u(4));
    const auto list = [&](Part part, int count) {
        const int pitch = std::min(u(80), area.h / count);
        for (int row = 0; row < count; ++row) spots.add({part, row}, area.cutTop(pitch).inset(0, u(1.5)));
    };
    switch (draft.tab) {
        case Tab::Plots:
        case Tab::Clearing: return placePlots(area, world, draft.tab, u);
        case Tab::Blueprints: return list(Part::Blueprint, kBuildingTable.size());
        case Tab::Trade: return list(Part::Trade, kTrades.size());
        case Tab::Train: return placeTraining(area, u);
        case Tab::Attack: return placeAttack(area, u);
        case Tab::Armies: return placeArmies(area, world, draft.armyPage, u);
    }
}

void Layout::placePlots(Rect area, const World& world, Tab tab, common::Scale u) {
    spots.add(Spot::of(Command::ClearPlot), area.cutBottom(std::clamp(area.h / 12, u(30), u(44))).inset(0, u(1.5)));
    const int pitch = area.h / (kPlots + 1);
    const auto row = [&] { return area.cutTop(pitch).inset(0, u(1.5)); };
    if (tab == Tab::Clearing) {
        for (int plot = 0; plot < std::ssize(world.mine().buildings); ++plot) spots.add({Part::Clearing, plot}, row());
        advice = area.inset(0, u(1.5));
        return;
    }
    for (int plot = 0; plot < kPlots; ++plot) spots.add({Part::Plot, plot}, row());
    spots.add({Part::Walls}, row());
}

void Layout::placeTraining(Rect area, common::Scale u) {
    const int pitch = std::min(u(170), area.h / 3);
    for (int troop = 0; troop < std::ssize(kTroops); ++troop) {
        troopRows[troop] = area.cutTop(pitch).inset(0, u(2));
        Rect buttons = troopRows[troop].inset(u(6), u(5)).cutBottom(std::min(u(42), pitch * 8 / 25));
        spots.add({Part::TrainMost, troop}, buttons.cutRight(u(112)));
        buttons.cutRight(u(6));
        spots.add({Part::TrainOne, troop}, buttons.cutRight(u(50)));
        buttons.cutRight(u(6));
        spots.add({Part::KeepTraining, troop}, buttons);
    }
}

void Layout::placeArmies(Rect area, const World& world, int page, common::Scale u) {
    constexpr int kRows = 5;
    const std::vector<int> own = ownArmies(world);
    const int count = static_cast<int>(own.size());
    if (count > kRows) spots.add(Spot::of(Command::MoreArmies), area.cutBottom(u(34)).inset(0, u(1.5)));
    const int first = kRows * (page % std::max(1, (count + kRows - 1) / kRows));
    for (int row = first; row < std::min(count, first + kRows); ++row)
        spots.add({Part::Army, own[row]}, area.cutTop(u(44)).inset(0, u(1.5)));
    advice = area.inset(0, u(1.5));
}

void Layout::placeAttack(Rect area, common::Scale u) {
    const int pitch = std::min(u(52), area.h / 9);
    targetName = area.cutTop(pitch).inset(0, u(2));
    spots.add(Spot::of(Command::PreviousTarget), targetName.cutLeft(u(44)));
    spots.add(Spot::of(Command::NextTarget), targetName.cutRight(u(44)));
    for (int troop = 0; troop < std::ssize(kTroops); ++troop) {
        Rect row = area.cutTop(pitch).inset(0, u(2));
        spots.add({Part::More, troop}, row.cutRight(u(44)));
        row.cutRight(u(4));
        spots.add({Part::Fewer, troop}, row.cutRight(u(44)));
        troopRows[troop] = row.cutLeft(u(122));
        spots.add({Part::Slider, troop}, row);
    }
    spots.add(Spot::of(Command::Send), area.cutBottom(std::max(pitch, u(40))).inset(0, u(2)));
    forecast = area.inset(0, u(2));
}

}  // namespace village
