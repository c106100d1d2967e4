#pragma once

#include "game/common/ui/menu_page.hpp"
#include "game/minesweeper/play/importer.hpp"

namespace mines {

inline constexpr const char* kImportPageTitle = common::trLater("Import");

/// It refers to `importer`.
common::MenuPage importPage(Importer& importer, std::function<void()> showGames);

}  // namespace mines
