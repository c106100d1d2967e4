#pragma once

#include "game/village/view/game_screen.hpp"

namespace village {

/// Chooses the players and the map of a new game.
class SetupPage final : public common::Page {
public:
    /// As the first thing that a player sees, it bears the game's name.
    enum class Role { Page, Title };

    SetupPage(Role role, GameScreen& screen, Profile& profile, common::Shell& shell)
        : role_(role), screen_(screen), profile_(profile), shell_(shell), roster_(screen.world()) {}
    void layOut(common::PageLayout& page) override;

private:
    std::vector<common::MenuItem> controls();

    Role role_;
    GameScreen& screen_;
    Profile& profile_;
    common::Shell& shell_;
    Roster roster_;
};

}  // namespace village
