#pragma once

#include <utility>

#include "engine/core/callback.hpp"
#include "game/minesweeper/profile/profile.hpp"

namespace mines {

/// The settings in force: those of settings.ini, with the command line's on top. Only what the player changes is
/// written back.
class Preferences {
public:
    /// `changed` is told the settings as they were before each change.
    Preferences(Settings settings, Profile& profile, engine::Callback<void(const Settings& before)> changed = {});

    const Settings& get() const { return settings_; }

    void edit(const engine::Callback<void(Settings&)>& change);
    template <class Value>
    void set(Value Settings::*field, const std::type_identity_t<Value>& value) {
        edit([&](Settings& settings) { settings.*field = value; });
    }

private:
    Settings settings_;
    Profile& profile_;
    engine::Callback<void(const Settings&)> changed_;
};

}  // namespace mines
