#pragma once

#include "game/common/storage/store.hpp"
#include "game/digger/profile/progress.hpp"

namespace digger {

struct Settings {
    static constexpr int kLoudest = 10;

    Difficulty difficulty = Difficulty::Normal;
    int effects = 7;
    int music = 5;

    friend bool operator==(Settings, Settings) = default;
};

extern const common::SettingsFormat<Settings> kSettingsFormat;

/// Digger's files: settings.ini and progress.
class Profile : public common::Store {
public:
    Profile(common::Folders folders, engine::Log warn, std::function<void()> wake);

    const Settings& settings() const { return settings_; }
    void change(const Settings& settings);
    const Progress& progress() const { return progress_; }
    void note(const Milestone& milestone);

private:
    common::Path progressFile() const { return folders().data / "progress"; }

    Settings settings_;
    Progress progress_;
};

}  // namespace digger
