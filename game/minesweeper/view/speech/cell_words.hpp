#pragma once

#include <span>

#include "game/minesweeper/view/board/theme.hpp"
#include "game/minesweeper/view/speech/audible_board.hpp"

// Cells in words, on a board of any kind.
namespace mines {

std::string spokenNameOf(Tile tile);
/// "column 3 row 1", for {2, 0}.
std::string spokenPlace(engine::Point columnAndRow);
/// "Flag, column 3 row 1"
std::string spokenCell(const AudibleBoard& board, Cell cell);
/// "Row 2: 1, 1, 7 times Covered"
std::string spokenRow(int row, std::span<const std::string> contents);
std::string spokenSize(engine::Size board);
std::string spokenMinesLeft(int mines);
/// "{name}: {a}, {b}." It is empty if the list is, and a long list is cut short.
std::string spokenList(std::string_view name, std::span<const std::string> items);

struct NearbyCell {
    Cover cover = Cover::Plain;
    std::string content;
    std::string where;
};
/// "Covered: above, left. Flag: right. Number 2: below." Open cells come last.
std::string spokenGroups(std::vector<NearbyCell> cells);

/// The cover of each of the board's cells.
std::vector<Cover> coversOf(const AudibleBoard& board);
/// What has been opened, covered or marked since. It is empty if nothing has.
std::string spokenChanges(const AudibleBoard& board, std::span<const Cover> before);

}  // namespace mines
