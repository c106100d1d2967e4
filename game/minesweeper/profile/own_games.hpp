#pragma once

#include "game/minesweeper/profile/game_table.hpp"
#include "game/minesweeper/profile/history.hpp"
#include "game/minesweeper/profile/seen_boards.hpp"

namespace mines {

/// Every result in the history. The statistics keep only sums, so that a long history costs memory only once the
/// menu has been opened. Functions throw as the history's do.
class OwnGames {
public:
    explicit OwnGames(const common::Path& folder) : history_(folder) {}

    void readNew();
    /// With the starred games that the history no longer has.
    std::vector<AllGames::Own> list(std::span<const GameRecord> starred);

private:
    History history_;
    SeenBoards seenBoards_;
    std::vector<AllGames::Own> games_;
};

}  // namespace mines
