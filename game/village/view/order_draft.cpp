#include "game/village/view/order_draft.hpp"

namespace village {

const common::KeyMap<Command>& keyMap() {
    using enum engine::Modifier;
    static constexpr auto kBindings = std::to_array<common::Binding<Command>>({
        {Command::Build, SDLK_b, None, common::trLater("Build"), "B"},
        {Command::Train, SDLK_t, None, common::trLater("Train"), "T"},
        {Command::Attack, SDLK_a, None, common::trLater("Attack"), "A"},
        {Command::Armies, SDLK_m, None, common::trLater("Armies"), "M"},
        {Command::Trade, SDLK_d, None, common::trLater("Trade"), "D"},
        {Command::ClearPlot, SDLK_x, None, common::trLater("Clear a plot"), "X"},
        {Command::MoreArmies, SDLK_PAGEDOWN, None, common::trLater("More armies")},
        {Command::Send, SDLK_s, None, common::trLater("Send the army"), "S"},
        {Command::NextTarget, SDLK_RIGHT},
        {Command::NextTarget, SDLK_TAB},
        {Command::PreviousTarget, SDLK_LEFT},
        {Command::EndTurn, SDLK_SPACE, None, common::trLater("End turn"), common::trLater("Space")},
        {Command::Undo, SDLK_u, None, common::trLater("Undo"), "U"},
        {Command::Undo, SDLK_z, Control},
        {Command::Restart, SDLK_r, None, common::trLater("Restart"), "R"},
        {Command::GoBack, SDLK_c, None, common::trLater("Earlier game"), "C"},
        {Command::Report, SDLK_l, None, common::trLater("Report"), "L"},
        {Command::Menu, SDLK_ESCAPE, None, common::trLater("Menu"), common::trLater("Esc")},
        {Command::NewGame, SDLK_n, None, common::trLater("New game"), "N"},
        {Command::Help, SDLK_F1, None, common::trLater("How to play"), "F1"},
        // The shell takes these two keys. They are here for their rows in the menu.
        {Command::Fullscreen, SDLK_F11, None, common::trLater("Fullscreen"), "F11"},
        {Command::Quit, SDLK_q, None, common::trLater("Quit"), "Q"},
    });
    static constexpr common::KeyMap<Command> kMap(kBindings);
    return kMap;
}

Command commandOf(Tab tab) {
    switch (tab) {
        case Tab::Train: return Command::Train;
        case Tab::Attack: return Command::Attack;
        case Tab::Armies: return Command::Armies;
        case Tab::Trade: return Command::Trade;
        default: return Command::Build;
    }
}

std::vector<int> ownArmies(const World& world) {
    std::vector<int> own;
    for (int army = 0; army < std::ssize(world.armies); ++army) {
        if (world.armies[army].owner == world.current) own.push_back(army);
    }
    return own;
}

Troops OrderDraft::party(const World& world) const {
    Troops troops = world.mine().garrison - staying;
    for (int& count : troops.values) count = std::max(0, count);
    return troops;
}

void OrderDraft::setParty(const World& world, Troop troop, int count) {
    const int all = world.mine().garrison[troop];
    staying[troop] = all - std::clamp(count, 0, all);
}

void OrderDraft::turnTarget(const World& world, int step) {
    for (int tried = 0; tried < world.places(); ++tried) {
        target = (target + step + world.places()) % world.places();
        if (world.isTarget(target)) return;
    }
}

std::optional<Order> OrderDraft::orderAt(Spot spot, const World& world) const {
    if (spot == Spot::of(Command::Send)) return Send{target, party(world)};
    if (spot == Spot::of(Command::EndTurn)) return EndTurn{};
    if (spot.part == Part::Plot && spot.index < std::ssize(world.mine().buildings)) return Upgrade{spot.index};
    if (spot.part == Part::Walls) return Fortify{};
    if (spot.part == Part::Clearing) return Clear{spot.index};
    if (spot.part == Part::Army) return Recall{spot.index};
    if (spot.part == Part::Trade) return kTrades[spot.index];
    if (spot.part == Part::KeepTraining)
        return KeepTraining{kTroops[spot.index], !world.mine().keepsTraining[spot.index]};
    if (spot.part == Part::Blueprint) return Build{kBuildingTable[spot.index].value};
    if (spot.part == Part::TrainOne) return Train{kTroops[spot.index], 1};
    if (spot.part == Part::TrainMost)
        return Train{kTroops[spot.index], std::max(1, mostTrainable(world.mine(), kTroops[spot.index]))};
    return std::nullopt;
}

}  // namespace village
