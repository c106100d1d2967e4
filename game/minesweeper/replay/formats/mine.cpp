#include "game/minesweeper/replay/formats/mine.hpp"

#include <algorithm>
#include <optional>

#include "game/minesweeper/rules/notation.hpp"

namespace mines {
namespace {

using engine::concat;

constexpr std::string_view kNoteStart = "msg:";

bool beginsNote(std::string_view line) {
    return engine::lowerCase(engine::trimmed(line)).starts_with(kNoteStart);
}

Sight parseSight(std::string_view row, std::size_t at) {
    const char letter = row[at];
    if (letter >= '0' && letter <= '8') return static_cast<Sight>(letter - '0');
    // The program that defined the format also writes ?, I and O, all for cells that are covered.
    if (std::string_view("Hh?IiOo").find(letter) != std::string_view::npos) return Sight::Covered;
    if (letter == 'F' || letter == 'f') return Sight::Flagged;
    const bool ascii = static_cast<unsigned char>(letter) < 0x80;
    throw std::invalid_argument(concat(
        "character ", at + 1, ascii ? ", " + engine::inQuotes(row.substr(at, 1)) + "," : "", " isn't 0 to 8, H or F"));
}

void parseRow(std::string_view line, int y, Position& position) {
    int x = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == ' ' || line[at] == '\t') continue;
        const Sight sight = parseSight(line, at);
        if (x < position.cells.size().w) position.cells[{x, y}] = sight;
        ++x;
    }
    if (const int width = position.cells.size().w; x != width) {
        throw std::invalid_argument(concat("the row has ", engine::counted(x, "cell"), ", not ", width));
    }
}

}  // namespace

NotedPosition readMine(std::string_view text) {
    std::optional<Position> position;
    std::string note;
    int rows = 0;
    int number = 0;
    int lastUsed = 0;
    for (const std::string_view line : engine::split(text, '\n')) {
        ++number;
        if (engine::trimmed(line).empty()) continue;
        lastUsed = number;
        try {
            if (!position) {
                const BoardSpec board = parseBoard(line);
                position = {engine::Grid<Sight>(board.size()), board.mines};
            } else if (rows == position->cells.size().h && (!note.empty() || beginsNote(line))) {
                note += concat(engine::trimmed(line), ' ');
            } else if (rows == position->cells.size().h) {
                throw std::invalid_argument(concat("there are more than ", rows, " rows"));
            } else {
                parseRow(line, rows++, *position);
            }
        } catch (const std::invalid_argument& error) {
            throw std::invalid_argument(concat("line ", number, ": ", error.what()));
        }
    }
    if (!position) throw std::invalid_argument("line 1: the file is empty; expected WIDTHxHEIGHTxMINES");
    if (const int height = position->cells.size().h; rows < height) {
        throw std::invalid_argument(
            concat("line ", lastUsed + 1, ": the file ends after ", rows, " of ", height, " rows"));
    }
    return {*position, note.substr(std::min(note.size(), kNoteStart.size()))};
}

}  // namespace mines
