#include "game/village/view/layout.hpp"

namespace village {

using engine::Rect;

Layout::Layout(engine::Size window, const World& world, Tab tab, Moment moment) {
    const common::Scale u(window);
    const int gap = u(6);
    Rect area = Rect::of({}, window).inset(u(8), gap);
    Rect bar = area.cutTop(u(40));
    spots.add(Spot::of(Command::Menu), bar.cutLeft(u(88)));
    spots.add(Spot::of(Command::Restart), bar.cutRight(u(94)));
    bar.cutRight(gap);
    spots.add(Spot::of(Command::Undo), bar.cutRight(u(80)));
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

    Rect panel = u.upright() ? area.cutBottom(u(372)) : area.cutRight(std::min(u(400), area.w * 9 / 20));
    if (u.upright()) {
        area.cutBottom(gap);
    } else {
        area.cutRight(gap);
    }
    const Rect report = area.cutBottom(std::clamp(area.h / 5, u(72), u(112)));
    area.cutBottom(gap);
    if (moment == Moment::OrdersWithPrompt) {
        spots.add({Part::Prompt}, area.cutBottom(u(52)));
        area.cutBottom(gap);
    }
    map = area;
    if (moment == Moment::Handover) {
        card = common::CardLayout(map.united(panel).united(report), u, 1);
        spots.add({Part::Handover}, card.buttons[0]);
    }
    placeVillages(world, u);
    if (moment == Moment::Handover) return;
    spots.add(Spot::of(Command::Report), report);
    for (Seat seat = 0; seat < world.seats(); ++seat) {
        const Rect square = villages[seat];
        if (world.villages[seat].stands())
            spots.add({Part::Village, seat}, {square.x, square.y, square.w, square.h + u(28)});
    }
    placePanel(panel, tab, u);
}

void Layout::placeVillages(const World& world, common::Scale u) {
    const int side = std::max(1, std::min(map.w, map.h) * 2 / (world.seats() > 4 ? 12 : 8));
    // The ring is stretched until its outermost villages touch the margins.
    Rect ring;
    for (Seat seat = 0; seat < world.seats(); ++seat) ring = ring.united(Rect::of(world.locationOf(seat), {1, 1}));
    Rect room = map.inset(std::max(side / 2, u(42)) + u(6), side / 2 + u(4));
    room.cutBottom(u(30));
    for (Seat seat = 0; seat < world.seats(); ++seat) {
        const engine::Point at = world.locationOf(seat) - ring.origin();
        villages.push_back(
            Rect{room.x + at.x * room.w / ring.w, room.y + at.y * room.h / ring.h}.centred({side, side}));
    }
}

void Layout::placePanel(Rect panel, Tab tab, common::Scale u) {
    Rect tabs = panel.cutTop(u(38));
    const int width = (tabs.w - 2 * u(4)) / 3;
    for (const Command command : {Command::Build, Command::Train, Command::Attack}) {
        spots.add(Spot::of(command), tabs.cutLeft(width));
        tabs.cutLeft(u(4));
    }
    spots.add(Spot::of(Command::EndTurn), panel.cutBottom(u(42)));
    panel = panel.inset(0, u(4));
    if (tab == Tab::Attack) return placeAttack(panel, u);
    if (tab == Tab::Train) {
        const int pitch = std::min(u(132), panel.h / 3);
        for (int troop = 0; troop < std::ssize(kTroops); ++troop) {
            troopRows[troop] = panel.cutTop(pitch).inset(0, u(2));
            Rect buttons = troopRows[troop].inset(u(6)).cutBottom(std::min(u(38), pitch * 9 / 25));
            spots.add({Part::TrainMost, troop}, buttons.cutRight(u(104)));
            buttons.cutRight(u(6));
            spots.add({Part::TrainOne, troop}, buttons.cutRight(u(50)));
        }
        return;
    }
    const int count = tab == Tab::Plots ? kPlots : static_cast<int>(kBuildingTable.size());
    const int pitch = std::min(u(66), panel.h / count);
    for (int row = 0; row < count; ++row)
        spots.add({tab == Tab::Plots ? Part::Plot : Part::Blueprint, row}, panel.cutTop(pitch).inset(0, u(1.5)));
}

void Layout::placeAttack(Rect area, common::Scale u) {
    const int pitch = std::min(u(52), area.h / 8);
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
    area = area.cutTop(std::min(area.h, u(200)));
    spots.add(Spot::of(Command::Send), area.cutBottom(pitch).inset(0, u(2)));
    forecast = area.inset(0, u(2));
}

}  // namespace village
