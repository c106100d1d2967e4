#pragma once

// How the table of games looks.

#include "game/common/ui/menu_item.hpp"
#include "game/common/ui/style.hpp"
#include "game/minesweeper/profile/game_table.hpp"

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
common::Painter rowPainter(const GameRow& row);

}  // namespace mines
