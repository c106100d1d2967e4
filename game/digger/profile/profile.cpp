#include "game/digger/profile/profile.hpp"

#include "game/common/options.hpp"
#include "game/common/storage/language_setting.hpp"
#include "game/common/storage/volume_setting.hpp"

namespace digger {
namespace {

constexpr std::array kSettingsTable{
    common::Setting<Settings>{
        "difficulty", "easy, normal or hard: for new games",
        [](const Settings& s) { return std::string(nameOf(kDifficultyNames, s.difficulty)); },
        [](Settings& s, std::string_view text) { s.difficulty = parseName(kDifficultyNames, text); }},
    common::volumeSetting<Settings, &Settings::effects>("effects", "The volume of sound effects, from 0 to 10"),
    common::volumeSetting<Settings, &Settings::music>("music", "The volume of the music, from 0 to 10"),
    common::languageSetting<Settings>()};

}  // namespace

constinit const common::SettingsFormat<Settings> kSettingsFormat{"Digger", 1, kSettingsTable, &Settings::keys};

Profile::Profile(common::Folders folders, engine::Log warn, engine::Callback<void()> wake)
    : StoreWithSettings(kSettingsFormat, std::move(folders), std::move(warn), std::move(wake)) {
    load(progressFile(), [this](std::string_view file) { progress_ = decodeProgress(file); });
    writeSettingsIfMissing();
}

void Profile::note(const Milestone& milestone, const std::string& course) {
    progress_.note(course, milestone);
    // What another copy has written since is added to, not replaced.
    update(progressFile(), [milestone, course, ours = progress_](const std::optional<std::string>& file) {
        AllProgress progress = file ? decodeProgress(*file) : ours;
        progress.note(course, milestone);
        return encodeProgress(progress);
    });
}

}  // namespace digger
