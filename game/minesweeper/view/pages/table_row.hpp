#pragma once

// How the table of games looks.

#include "game/common/ui/menu_item.hpp"
#include "game/common/ui/style.hpp"
#include "game/minesweeper/profile/library/game_table.hpp"

namespace mines {

struct TableColumn {
    GameColumn column;
    engine::Rect area;
};

/// An upright screen has room for fewer.
std::vector<GameColumn> columnsFor(const common::Scale& u);
std::vector<TableColumn> columnsIn(engine::Rect row, const common::Scale& u);

std::string titleOf(GameColumn column);
common::Painter headingPainter(GameColumn column, GameOrder order);
/// "Won", "Lost" or "Unfinished".
std::string resultOf(const GameRecord& record);
/// The first few characters.
std::string shortNameOf(const std::string& player);
common::Painter rowPainter(const ListedGame& row);

}  // namespace mines
