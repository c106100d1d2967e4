#include "game/minesweeper/play/preferences.hpp"

namespace mines {

Preferences::Preferences(Settings settings, Profile& profile, engine::Callback<void(const Settings& before)> changed)
    : settings_(std::move(settings)), profile_(profile), changed_(std::move(changed)) {}

void Preferences::edit(const engine::Callback<void(Settings&)>& change) {
    const Settings before = settings_;
    change(settings_);
    if (settings_ == before) return;
    profile_.changeSettings(before, settings_);
    if (changed_) changed_(before);
}

}  // namespace mines
