#pragma once

#include "game/common/ui/menu.hpp"
#include "game/minesweeper/solver/position.hpp"

namespace mines {

/// The size of a board in an editor, and the mines of a position. Nothing changes until a button is pressed.
class SizePage final : public common::Page {
public:
    enum class Purpose { Position, MissingTotal, HandBoard };
    /// With `everywhere`, all that is on the board gives way to that.
    using Chosen = engine::Callback<void(const BoardSpec& board, std::optional<Sight> everywhere)>;

    SizePage(Purpose purpose, const BoardSpec& board, common::Menu& menu, Chosen chosen)
        : purpose_(purpose), draft_(board), menu_(menu), chosen_(std::move(chosen)) {}

    void layOut(common::PageLayout& page) override;

private:
    Purpose purpose_;
    BoardSpec draft_;
    common::Menu& menu_;
    Chosen chosen_;
};

/// The controls for the width, the height and the mines of `draft`, which must outlive them.
std::vector<common::MenuItem> sizeItems(BoardSpec& draft, int leastMines, int mostMines);

}  // namespace mines
