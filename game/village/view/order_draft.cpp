#include "game/village/view/order_draft.hpp"
#include "engine/core/strings.hpp"

namespace village {

namespace {

constexpr Command rowCommand(int row) {
    return static_cast<Command>(static_cast<int>(Command::FirstRow) + row);
}

constexpr auto kCommandNames = std::to_array<common::CommandName<Command>>({
    {Command::Build, "build", common::trLater("Build")},
    {Command::Train, "train", common::trLater("Train")},
    {Command::Attack, "attack", common::trLater("Attack")},
    {Command::Armies, "armies", common::trLater("Armies")},
    {Command::Trade, "trade", common::trLater("Trade")},
    {Command::ClearPlot, "clear-plot", common::trLater("Clear a plot")},
    {Command::MoreArmies, "more-armies", common::trLater("More armies")},
    {Command::Send, "send", common::trLater("Send the army")},
    {Command::NextTarget, "next-target", common::trLater("Next target")},
    {Command::PreviousTarget, "previous-target", common::trLater("Previous target")},
    {Command::EndTurn, "end-turn", common::trLater("End turn")},
    {Command::Skip, "skip", common::trLater("Skip a march or a battle")},
    {Command::Begin, "begin", common::trLater("Begin")},
    {Command::LeaveList, "leave-list", common::trLater("Leave a list")},
    {Command::Undo, "undo", common::trLater("Undo")},
    {Command::Restart, "restart", common::trLater("Restart")},
    {Command::GoBack, "earlier-game", common::trLater("Earlier game")},
    {Command::Report, "report", common::trLater("Report")},
    {Command::Menu, "menu", common::trLater("Menu")},
    {Command::NewGame, "new-game", common::trLater("New game")},
    {Command::Help, "help", common::trLater("How to play")},
    {rowCommand(0), "row-1"},
    {rowCommand(1), "row-2"},
    {rowCommand(2), "row-3"},
    {rowCommand(3), "row-4"},
    {rowCommand(4), "row-5"},
    {rowCommand(5), "row-6"},
    {rowCommand(6), "row-7"},
    {rowCommand(7), "row-8"},
    {rowCommand(8), "row-9"},
});

}  // namespace

common::KeyPlan keyPlan() {
    common::KeyPlan plan{actionsOf(kCommandNames), {keyMap().table()}};
    for (int row = 1; row <= 9; ++row)
        plan.actions.push_back({engine::concat("row-", row), common::tr("Row {number}", {{"number", row}})});
    return plan;
}

const common::KeyMap<Command>& keyMap() {
    using common::trLater;
    static const auto kKeys = [] {
        common::KeyMap<Command> keys{
            {Command::Skip, "", {SDLK_SPACE, SDLK_RETURN, SDLK_ESCAPE}},
            {Command::Begin, "", {SDLK_SPACE, SDLK_RETURN}},
            {Command::LeaveList, "", {SDLK_ESCAPE}},
            {Command::Build, trLater("Build"), {SDLK_b}},
            {Command::Train, trLater("Train"), {SDLK_t}},
            {Command::Attack, trLater("Attack"), {SDLK_a}},
            {Command::Armies, trLater("Armies"), {SDLK_m}},
            {Command::Trade, trLater("Trade"), {SDLK_d}},
            {Command::ClearPlot, trLater("Clear a plot"), {SDLK_x}},
            {Command::MoreArmies, trLater("More armies"), {SDLK_PAGEDOWN}},
            {Command::Send, trLater("Send the army"), {SDLK_s}},
            {Command::NextTarget, "", {SDLK_RIGHT, SDLK_TAB}},
            {Command::PreviousTarget, "", {SDLK_LEFT}},
            {Command::EndTurn, trLater("End turn"), {SDLK_SPACE}},
            {Command::Undo, trLater("Undo"), {SDLK_u, {SDLK_z, engine::Modifier::Control}}},
            {Command::Restart, trLater("Restart"), {SDLK_r}},
            {Command::GoBack, trLater("Earlier game"), {SDLK_c}},
            {Command::Report, trLater("Report"), {SDLK_l}},
            {Command::Menu, trLater("Menu"), {SDLK_ESCAPE}},
            {Command::NewGame, trLater("New game"), {SDLK_n}},
            {Command::Help, trLater("How to play"), {SDLK_F1}},
        };
        for (int row = 0; row < 9; ++row) keys = keys.with({{rowCommand(row), "", {SDLK_1 + row}}});
        return keys.named(kCommandNames);
    }();
    return kKeys;
}

std::string keyOfRow(int row) {
    return keyMap().faceOf(rowCommand(row)).key;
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
