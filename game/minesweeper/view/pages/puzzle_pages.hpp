#pragma once

#include "game/common/ui/menu.hpp"
#include "game/minesweeper/play/puzzle_book.hpp"
#include "game/minesweeper/play/puzzle_maker.hpp"
#include "game/minesweeper/view/navigation.hpp"
#include "game/minesweeper/view/screens/puzzle/puzzle_inks.hpp"

namespace mines {

/// The twelve chapters, and the ways to all other puzzles.
class PuzzlesPage final : public common::Page {
public:
    PuzzlesPage(PuzzleBook& book, PuzzleMaker& maker, common::Menu& menu, Navigation& navigation, const Theme& theme);

    void onShown() override;
    void layOut(common::PageLayout& page) override;

private:
    void openChapter(puzzles::Chapter chapter);
    void openEndless();
    common::MenuItem goOnItem();

    PuzzleBook& book_;
    PuzzleMaker& maker_;
    common::Menu& menu_;
    Navigation& navigation_;
    const Theme& theme_;
    PuzzleInks inks_;
    std::vector<common::Painter> pictures_;  ///< of each chapter
    std::vector<OpenedPuzzle> unfinished_;
    std::optional<puzzles::Place> next_;
};

/// Some puzzles to choose from: a chapter's, a file's, or those that are unfinished.
class PuzzleListPage final : public common::Page {
public:
    /// `heading` is in the player's language.
    PuzzleListPage(std::string heading, std::vector<OpenedPuzzle> puzzles, const PuzzleBook& book,
                   Navigation& navigation, const Theme& theme);

    void layOut(common::PageLayout& page) override;

private:
    common::MenuItem itemFor(const OpenedPuzzle& opened);

    std::string heading_;
    std::vector<OpenedPuzzle> puzzles_;
    const PuzzleBook& book_;
    Navigation& navigation_;
    PuzzleInks inks_;
    common::ListWindow list_;
};

}  // namespace mines
