#pragma once

#include "game/minesweeper/play/trainer.hpp"
#include "game/minesweeper/view/screens/game/game_screen.hpp"
#include "game/minesweeper/view/screens/puzzle/puzzle_inks.hpp"

namespace mines {

/// The menu's front door.
class FrontPage final : public common::Page {
public:
    FrontPage(GameScreen& game, const Settings& settings, Librarian& library, Trainer& trainer, common::Shell& shell,
              Navigation& navigation, const Theme& theme);
    void onShown() override;
    void layOut(common::PageLayout& page) override;

private:
    common::MenuItem itemFor(Command command);
    common::MenuItem itemFor(PageName page, const common::ButtonFace& face);
    void addPlay(common::PageLayout& page, engine::Rect area);
    void addDaily(common::PageLayout& page, engine::Rect area);
    std::vector<common::MenuItem> cards();

    GameScreen& game_;
    const Settings& settings_;
    Librarian& library_;
    Trainer& trainer_;
    common::Shell& shell_;
    Navigation& navigation_;
    const Theme& theme_;
    std::optional<Tallies> tallies_;
    std::optional<PuzzleInks> inks_;
    common::Painter puzzlePicture_;
    int puzzlesSolved_ = 0;
    common::Task<int> countingPuzzles_;
    DailyResults dailies_;
    common::Task<Tallies> loadingTallies_;
    common::Task<DailyResults> loadingDailies_;
};

}  // namespace mines
