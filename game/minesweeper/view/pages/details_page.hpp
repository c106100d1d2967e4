#pragma once

#include "game/common/ui/menu_page.hpp"
#include "game/minesweeper/replay/figures.hpp"
#include "game/minesweeper/replay/par.hpp"

namespace mines {

/// Those that are empty can't be done.
struct ReplayActions {
    std::function<void()> watchPerfectGame;
    std::function<void()> share;
    std::function<void()> exportFile;
    std::function<void(bool)> setMine;
    std::function<void()> remove;
};

struct ReplayDetails {
    std::string heading;
    GameFigures figures;
    std::optional<Par> par;
    bool mine = false;
};

/// A game's figures, and what else can be done with it.
common::MenuPage detailsPage(const ReplayDetails& details, const ReplayActions& actions);

}  // namespace mines
