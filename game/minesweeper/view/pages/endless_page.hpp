#pragma once

#include "game/common/ui/page.hpp"
#include "game/minesweeper/play/puzzle_maker.hpp"
#include "game/minesweeper/view/navigation.hpp"
#include "game/minesweeper/view/screens/puzzle/puzzle_inks.hpp"

namespace mines {

/// Chooses the kind of an endless puzzle, and has one made meanwhile.
class EndlessPage final : public common::Page {
public:
    EndlessPage(puzzles::Recipe recipe, PuzzleMaker& maker, Navigation& navigation, const Theme& theme);

    void layOut(common::PageLayout& page) override;

private:
    std::vector<common::MenuItem> choices();
    common::MenuItem ruleChoice(std::string label, const std::string& none,
                                const std::vector<puzzles::RuleSet>& options);

    puzzles::Recipe recipe_;
    PuzzleMaker& maker_;
    Navigation& navigation_;
    PuzzleInks inks_;
};

}  // namespace mines
