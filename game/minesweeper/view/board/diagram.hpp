#pragma once

#include <string>

#include "engine/core/callback.hpp"
#include "game/common/ui/menu_item.hpp"
#include "game/minesweeper/rules/setup.hpp"
#include "game/minesweeper/view/board/theme.hpp"

namespace mines {

/// A small picture of a board, in rows that end in '/'. 0 to 8 are open, # is covered, F a flag, ? a question mark,
/// p pressed, * a mine and X one that went off. o is a safe cell with a ring, and m a mine that the solver points out.
/// a to h are the numbers 1 to 8 with a light on them, and z a blank with one. s is covered and shaded.
struct Diagram {
    std::string rows;
    double largestCell = 34;  ///< in design units
    bool framed = false;
    engine::Callback<bool(Cell)> isDimmed;
};

/// Those rows in words.
std::string spokenDiagram(std::string_view rows);

/// Centred. `theme` must outlive the painter.
common::Painter painterOf(const Theme& theme, Diagram diagram);

}  // namespace mines
