#pragma once

#include "game/common/ui/menu.hpp"
#include "game/minesweeper/play/game_in_play.hpp"
#include "game/minesweeper/view/board/theme.hpp"

namespace mines {

/// Chooses a level and its rules. Nothing changes until Play.
class LevelPage final : public common::Page {
public:
    LevelPage(GameInPlay& game, ObviousMines obviousMines, common::Menu& menu, const Theme& theme);
    void layOut(common::PageLayout& page) override;
    /// The keys of the levels choose one here.
    bool takeKey(const engine::KeyEvent& event) override;

private:
    std::vector<common::MenuItem> levelItems();
    common::MenuItem gradeItem();
    common::MenuItem guessingItem();

    GameInPlay& game_;
    common::Menu& menu_;
    const Theme& theme_;
    Setup draft_;
    std::string note_;  ///< on what was last changed
};

}  // namespace mines
