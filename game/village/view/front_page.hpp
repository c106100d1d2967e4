#pragma once

#include "game/village/view/game_screen.hpp"

namespace village {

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

/// The news, and a leaf for each village.
class ReportPage final : public common::Page {
public:
    explicit ReportPage(const GameScreen& screen) : screen_(screen) {}
    void layOut(common::PageLayout& page) override;

private:
    const GameScreen& screen_;
    int leaf_ = 0;  ///< the news, and then each seat
};

}  // namespace village
