#pragma once

#include "game/digger/view/game_screen.hpp"

namespace digger {

class FrontPage final : public common::Page {
public:
    FrontPage(GameScreen& screen, Profile& profile, common::Shell& shell, Sounds& sounds)
        : screen_(screen), profile_(profile), shell_(shell), sounds_(sounds) {}
    void layOut(common::PageLayout& page) override;

private:
    GameScreen& screen_;
    Profile& profile_;
    common::Shell& shell_;
    Sounds& sounds_;
};

}  // namespace digger
