#pragma once

#include "game/common/storage/store_with_settings.hpp"
#include "game/digger/profile/progress.hpp"

namespace digger {

struct Settings {
    Difficulty difficulty = Difficulty::Normal;
    int effects = 7;
    int music = 5;
    std::string language = "auto";
    common::KeyChoices keys;

    friend bool operator==(const Settings&, const Settings&) = default;
};

extern const common::SettingsFormat<Settings> kSettingsFormat;

/// Digger's files: settings.ini and progress.
class Profile : public common::StoreWithSettings<Settings> {
public:
    Profile(common::Folders folders, engine::Log warn, engine::Callback<void()> wake);

    const Progress& progress(std::string_view course = kOwnCourse) const { return progress_.in(course); }
    const std::string& latestCourse() const { return progress_.latest; }
    void note(const Milestone& milestone, const std::string& course = std::string(kOwnCourse));

private:
    common::Path progressFile() const { return folders().data / "progress"; }

    AllProgress progress_;
};

}  // namespace digger
