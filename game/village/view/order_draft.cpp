#include "game/village/view/order_draft.hpp"

namespace village {

const common::KeyMap<Command>& keyMap() {
    using enum engine::Modifier;
    static constexpr auto kBindings = std::to_array<common::Binding<Command>>({
        {Command::Build, SDLK_b, None, common::trLater("Build"), "B"},
        {Command::Train, SDLK_t, None, common::trLater("Train"), "T"},
        {Command::Attack, SDLK_a, None, common::trLater("Attack"), "A"},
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
        {Command::Menu, SDLK_ESCAPE, None, common::trLater("Menu"), "Esc"},
        {Command::NewGame, SDLK_n, None, common::trLater("New game"), "N"},
        {Command::Help, SDLK_F1, None, common::trLater("How to play"), "F1"},
        // The shell takes these two keys. They are here for their rows in the menu.
        {Command::Fullscreen, SDLK_F11, None, common::trLater("Fullscreen"), "F11"},
        {Command::Quit, SDLK_q, None, common::trLater("Quit"), "Q"},
    });
    static constexpr common::KeyMap<Command> kMap(kBindings);
    return kMap;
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
    for (int tried = 0; tried < world.seats(); ++tried) {
        target = (target + step + world.seats()) % world.seats();
        if (target != world.current && world.villages[target].stands()) return;
    }
}

std::optional<Order> OrderDraft::orderAt(Spot spot, const World& world) const {
    if (spot == Spot::of(Command::Send)) return Send{target, party(world)};
    if (spot == Spot::of(Command::EndTurn)) return EndTurn{};
    if (spot.part == Part::Plot && spot.index < std::ssize(world.mine().buildings)) return Upgrade{spot.index};
    if (spot.part == Part::Blueprint) return Build{kBuildingTable[spot.index].value};
    if (spot.part == Part::TrainOne) return Train{kTroops[spot.index], 1};
    if (spot.part == Part::TrainMost)
        return Train{kTroops[spot.index], std::max(1, mostTrainable(world.mine(), kTroops[spot.index]))};
    return std::nullopt;
}

}  // namespace village
