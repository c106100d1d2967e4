#pragma once

#include <utility>

#include "game/common/storage/store.hpp"

namespace common {

/// A store that holds its game's settings, and keeps settings.ini in step with them.
template <class Settings>
class StoreWithSettings : public Store {
public:
    /// `format` must outlive it.
    StoreWithSettings(const SettingsFormat<Settings>& format, Folders folders, engine::Log warn,
                      engine::Callback<void()> wake)
        : Store(std::move(folders), std::move(warn), std::move(wake)),
          format_(format),
          settings_(readSettings(format)) {}

    const Settings& settings() const { return settings_; }
    template <class Value>
    void set(Value Settings::*field, const Value& value) {
        const Settings before = settings_;
        settings_.*field = value;
        writeSettings(format_, before, settings_);
    }
    void writeSettingsIfMissing() { Store::writeSettingsIfMissing(format_); }

private:
    const SettingsFormat<Settings>& format_;
    Settings settings_;
};

}  // namespace common
