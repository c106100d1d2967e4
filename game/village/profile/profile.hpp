#pragma once

#include "game/common/storage/slot.hpp"
#include "game/common/storage/store_with_settings.hpp"
#include "game/village/rules/world.hpp"

namespace village {

struct Settings {
    bool prompts = true;
    bool animations = true;
    MapKind map = MapKind::Frontier;
    int effects = 7;
    int music = 4;
    std::string language = "auto";
    common::KeyChoices keys;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// Village War's files: settings.ini and the saved games.
class Profile : public common::StoreWithSettings<Settings> {
public:
    Profile(common::Folders folders, engine::Log warn, engine::Callback<void()> wake);
    ~Profile() { drain(); }
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;

    /// The newest game in progress that no other copy is playing, or else the newest finished one. Call it before
    /// save().
    std::optional<World> restore();
    void save(const World& world);

    /// The last game that another took the place of, unless that was only just begun and this is longer.
    const std::optional<World>& replaced() const { return replaced_; }
    void keepReplaced(const World& world);

private:
    common::Path gamesFolder() const { return folders().data / "games"; }

    common::Path replacedFile() const { return folders().data / "replaced"; }

    std::optional<World> replaced_;
    common::Slot slot_;
};

/// There is a winner, or no human is left.
bool isFinished(const World& world);
bool hasHumanWinner(const World& world);

}  // namespace village
