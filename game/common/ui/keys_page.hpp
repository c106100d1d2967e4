#pragma once

#include "game/common/storage/store_with_settings.hpp"
#include "game/common/ui/list_window.hpp"
#include "game/common/ui/shell.hpp"

namespace common {

/// The player's keys, and how a game stores them.
struct KeySettings {
    engine::Callback<KeyPlan()> plan;
    engine::Callback<KeyChoices()> get;
    engine::Callback<void(const KeyChoices&)> set;
};

/// Puts the choices in force, and gives notice of those that are faulty or clash. Without any, it needs no plan.
void takeUpKeys(Shell& shell, const engine::Callback<KeyPlan()>& plan, const KeyChoices& choices);

/// Leads to the page on which keys are chosen.
MenuItem keysItem(Shell& shell, KeySettings settings);

/// The same, for a store whose settings have `keys`.
template <class Settings>
MenuItem keysItem(Shell& shell, StoreWithSettings<Settings>& store, engine::Callback<KeyPlan()> plan) {
    return keysItem(shell, {std::move(plan), [&store] { return store.settings().keys; },
                            [&store](const KeyChoices& keys) { store.set(&Settings::keys, keys); }});
}

}  // namespace common
