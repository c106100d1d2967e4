#pragma once

#include "game/minesweeper/play/draft.hpp"
#include "game/minesweeper/view/screens/game/game_screen.hpp"

namespace mines {

/// The ways into the analysis.
class AnalysePage final : public common::Page {
public:
    AnalysePage(GameScreen& game, Drafts& drafts, const Settings& settings, Navigation& navigation, const Theme& theme)
        : game_(game), drafts_(drafts), settings_(settings), navigation_(navigation), theme_(theme) {}

    void layOut(common::PageLayout& page) override;

private:
    GameScreen& game_;
    Drafts& drafts_;
    const Settings& settings_;
    Navigation& navigation_;
    const Theme& theme_;
};

}  // namespace mines
