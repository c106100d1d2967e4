// A board as programming exercises and forums write it.
#include <stdexcept>

#include "engine/core/strings.hpp"
#include "game/minesweeper/replay/formats/board_text.hpp"

namespace mines {

BoardText readStarGrid(std::string_view text) {
    CellRows rows;
    forEachLineOf(text, [&](std::string_view line) {
        if (const auto odd = line.find_first_not_of("*.012345678 \t"); odd != std::string_view::npos)
            throw std::invalid_argument(engine::concat("character ", odd + 1, " isn't *, a full stop or 0 to 8"));
        std::string row(line);
        std::erase_if(row, [](char letter) { return letter == ' ' || letter == '\t'; });
        rows.add(std::move(row));
    });
    return {.field = rows.field()};
}

std::string writeStarGrid(const Minefield& field) {
    std::string text;
    forEachPoint(field.size(), [&](Cell cell) {
        text += field.isMine(cell) ? '*' : '.';
        if (cell.x + 1 == field.size().w) text += '\n';
    });
    return text;
}

}  // namespace mines
