#include "game/village/profile/profile.hpp"

#include "game/common/storage/language_setting.hpp"
#include "game/common/storage/volume_setting.hpp"
#include "game/village/profile/saved_game.hpp"

namespace village {
namespace {

constexpr std::array kSettingsTable{
    common::switchSetting<Settings, &Settings::prompts>("prompts", "on or off: explain the game; it turns itself off"),
    common::switchSetting<Settings, &Settings::animations>("animations", "on or off: show marches and battles"),
    common::Setting<Settings>{"map", "frontier or ring: what the page for a new game offers",
                              [](const Settings& s) { return std::string(nameOf(kMapNames, s.map)); },
                              [](Settings& s, std::string_view text) { s.map = parseName(kMapNames, text); }},
    common::volumeSetting<Settings, &Settings::effects>("effects", "The volume of sound effects, from 0 to 10"),
    common::volumeSetting<Settings, &Settings::music>("music", "The volume of the music, from 0 to 10"),
    common::languageSetting<Settings>()};
constexpr common::SettingsFormat<Settings> kSettingsFormat{"Village War", 1, kSettingsTable, &Settings::keys};

}  // namespace

bool isFinished(const World& world) {
    return world.winner() || std::ranges::none_of(world.villages, [](const Village& village) {
               return village.stands() && village.owner.mind == Mind::Human;
           });
}

bool hasHumanWinner(const World& world) {
    const auto winner = world.winner();
    return winner && world.villages[*winner].owner.mind == Mind::Human;
}

Profile::Profile(common::Folders folders, engine::Log warn, engine::Callback<void()> wake)
    : StoreWithSettings(kSettingsFormat, std::move(folders), std::move(warn), std::move(wake)),
      slot_(gamesFolder(), ".lock") {
    load(replacedFile(), [this](std::string_view file) { replaced_ = decodeWorld(file); });
    writeSettingsIfMissing();
}

std::optional<World> Profile::restore() {
    std::optional<World> found;
    const auto consider = [&](std::string_view file) {
        World world = decodeWorld(file);
        const bool finished = isFinished(world);
        if (!found || !finished) found = std::move(world);
        return finished ? common::Slot::Fate::Finished : common::Slot::Fate::Resume;
    };
    lane().guarded(gamesFolder(),
                   [&] { slot_.resumeNewest(consider, [this](const common::Message& trouble) { report(trouble); }); });
    if (slot_.leftOlderSaves())
        report(common::trMessage("An older game is saved too. It comes back at a start after this one has ended."));
    return found;
}

void Profile::keepReplaced(const World& world) {
    replaced_ = world;
    update(replacedFile(), [world](const std::optional<std::string>& file) {
        if (file) decodeWorld(*file);  // which throws for one that mustn't be overwritten
        return encodeWorld(world);
    });
}

void Profile::save(const World& world) {
    lane().postInstead(gamesFolder(), [this, world] { slot_.write(encodeWorld(world)); });
}

}  // namespace village
