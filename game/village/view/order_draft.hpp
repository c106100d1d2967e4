#pragma once

#include "game/common/ui/key_map.hpp"
#include "game/village/rules/game.hpp"

namespace village {

enum class Command {
    Build,
    Train,
    Attack,
    Armies,
    Trade,
    ClearPlot,
    MoreArmies,
    Send,
    NextTarget,
    PreviousTarget,
    EndTurn,
    Undo,
    Restart,
    GoBack,
    Report,
    Menu,
    NewGame,
    Help,
    Skip,       ///< the show
    Begin,      ///< a turn that was handed over
    LeaveList,  ///< of blueprints, or of plots to clear
    FirstRow,   ///< of the open tab; the other eight follow it
};

const common::KeyMap<Command>& keyMap();
common::KeyPlan keyPlan();
/// Of the open tab, from 0.
std::string keyOfRow(int row);

enum class Part {
    Button,
    Plot,
    Walls,
    Blueprint,
    Clearing,
    TrainOne,
    TrainMost,
    KeepTraining,
    Fewer,
    More,
    Slider,
    Army,
    Trade,
    Landmark,
    NextPrompt,
    PreviousPrompt,
    Handover
};

/// Something to click. The index is a command, a plot, a kind of building, a troop, an army, a trade or a place.
struct Spot {
    Part part = Part::Button;
    int index = 0;

    static Spot of(Command command) { return {Part::Button, static_cast<int>(command)}; }
    friend bool operator==(Spot, Spot) = default;
};

enum class Tab { Plots, Blueprints, Clearing, Train, Attack, Armies, Trade };

/// The button that shows as chosen.
Command commandOf(Tab tab);

inline constexpr std::array<Trade, 6> kTrades{{{Resource::Wood, Resource::Food},
                                               {Resource::Iron, Resource::Food},
                                               {Resource::Food, Resource::Wood},
                                               {Resource::Iron, Resource::Wood},
                                               {Resource::Food, Resource::Iron},
                                               {Resource::Wood, Resource::Iron}}};

/// The current player's, as indices into the world's list.
std::vector<int> ownArmies(const World& world);

/// What the player is looking at and preparing. None of it is part of the game.
struct OrderDraft {
    Tab tab = Tab::Plots;
    Place target = 0;
    int armyPage = 0;
    Troops staying;  ///< of the garrison; the rest would march

    Troops party(const World& world) const;
    void setParty(const World& world, Troop troop, int count);
    /// To the next place that can be attacked, or with -1 the one before.
    void turnTarget(const World& world, int step);
    /// The order that a click on `spot` gives, if it is one that gives orders.
    std::optional<Order> orderAt(Spot spot, const World& world) const;
};

}  // namespace village
