#include "game/digger/profile/profile.hpp"

#include "game/common/options.hpp"

namespace digger {
namespace {

template <int Settings::*Field>
constexpr common::Setting<Settings> volumeSetting(std::string_view key, std::string_view comment) {
    return {key, comment, [](const Settings& s) { return std::to_string(s.*Field); },
            [](Settings& s, std::string_view text) {
                s.*Field = static_cast<int>(common::parseInRange(text, 0, Settings::kLoudest));
            }};
}

constexpr std::array kSettingsTable{
    common::Setting<Settings>{
        "difficulty", "easy, normal or hard: for new games",
        [](const Settings& s) { return std::string(nameOf(kDifficultyNames, s.difficulty)); },
        [](Settings& s, std::string_view text) { s.difficulty = parseName(kDifficultyNames, text); }},
    volumeSetting<&Settings::effects>("effects", "The volume of sound effects, from 0 to 10"),
    volumeSetting<&Settings::music>("music", "The volume of the music, from 0 to 10")};

}  // namespace

constinit const common::SettingsFormat<Settings> kSettingsFormat{"Digger", 1, kSettingsTable};

Profile::Profile(common::Folders folders, engine::Log warn, std::function<void()> wake)
    : StoreWithSettings(kSettingsFormat, std::move(folders), std::move(warn), std::move(wake)) {
    load(progressFile(), [this](std::string_view file) { progress_ = decodeProgress(file); });
    writeSettingsIfMissing();
}

void Profile::note(const Milestone& milestone) {
    progress_.note(milestone);
    // What another copy has written since is added to, not replaced.
    update(progressFile(), [milestone, ours = progress_](const std::optional<std::string>& file) {
        Progress progress = file ? decodeProgress(*file) : ours;
        progress.note(milestone);
        return encodeProgress(progress);
    });
}

}  // namespace digger
