#pragma once

#include "game/common/ui/menu.hpp"
#include "game/minesweeper/play/game_in_play.hpp"
#include "game/minesweeper/view/board/theme.hpp"

namespace mines {

/// Chooses a level, and how much luck there is. Nothing changes until Play.
class LevelPage final : public common::Page {
public:
    LevelPage(GameInPlay& game, const Settings& settings, common::Menu& menu, const Theme& theme);
    void layOut(common::PageLayout& page) override;
    /// The keys of the levels choose one here.
    bool takeKey(const engine::KeyEvent& event) override;

private:
    std::vector<common::MenuItem> levelItems();
    void addLuck(common::PageLayout& page, engine::Rect area);

    GameInPlay& game_;
    common::Menu& menu_;
    const Theme& theme_;
    Setup draft_;
    BoardSpec custom_;
};

}  // namespace mines
