#pragma once

#include "game/common/ui/key_map.hpp"
#include "game/village/rules/game.hpp"

namespace village {

enum class Command {
    Build,
    Train,
    Attack,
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
    Fullscreen,
    Quit
};

const common::KeyMap<Command>& keyMap();

enum class Part { Button, Plot, Blueprint, TrainOne, TrainMost, Fewer, More, Slider, Village, Prompt, Handover };

/// Something to click. The index is a command, a plot, a kind of building, a troop or a seat.
struct Spot {
    Part part = Part::Button;
    int index = 0;

    static Spot of(Command command) { return {Part::Button, static_cast<int>(command)}; }
    friend bool operator==(Spot, Spot) = default;
};

enum class Tab { Plots, Blueprints, Train, Attack };

/// What the player is looking at and preparing. None of it is part of the game.
struct OrderDraft {
    Tab tab = Tab::Plots;
    Seat target = 0;
    Troops staying;  ///< of the garrison; the rest would march

    Troops party(const World& world) const;
    void setParty(const World& world, Troop troop, int count);
    /// To the next rival round the map, or with -1 the one before.
    void turnTarget(const World& world, int step);
    /// The order that a click on `spot` gives, if it is one that gives orders.
    std::optional<Order> orderAt(Spot spot, const World& world) const;
};

}  // namespace village
