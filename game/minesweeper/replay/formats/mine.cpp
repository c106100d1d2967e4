// JSMinesweeper's format for a position.
#include <stdexcept>

#include "engine/core/strings.hpp"
#include "game/minesweeper/replay/formats/board_text.hpp"
#include "game/minesweeper/rules/notation.hpp"

namespace mines {
namespace {

using engine::concat;

constexpr std::string_view kNoteStart = "msg:";

std::string mineRowOf(std::string_view line, int width) {
    // The program that defined the format also writes ? and I for covered cells, and O for a flag.
    constexpr std::string_view kWritten = "012345678Hh?IiFfOo";
    constexpr std::string_view kMeant = "012345678HHHHHFFFF";
    std::string row;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == ' ' || line[at] == '\t') continue;
        const std::size_t found = kWritten.find(line[at]);
        if (found == std::string_view::npos) {
            const bool ascii = static_cast<unsigned char>(line[at]) < 0x80;
            throw std::invalid_argument(concat("character ", at + 1,
                                               ascii ? ", " + engine::inQuotes(line.substr(at, 1)) + "," : "",
                                               " isn't 0 to 8, H or F"));
        }
        row += kMeant[found];
    }
    if (std::ssize(row) != width)
        throw std::invalid_argument(concat("the row has ", engine::counted(std::ssize(row), "cell"), ", not ", width));
    return row;
}

}  // namespace

BoardText readMine(std::string_view text) {
    std::optional<BoardSpec> board;
    CellRows rows;
    std::string note;
    forEachLineOf(text, [&](std::string_view line) {
        if (!board) {
            board = parseAnyBoard(line);
            if (const auto problem = BoardSpec{board->width, board->height, 1}.problem())
                throw std::invalid_argument(*problem);
        } else if (rows.size().h < board->height) {
            rows.add(mineRowOf(line, board->width));
        } else if (!note.empty() || engine::lowerCase(line).starts_with(kNoteStart)) {
            note += concat(line, ' ');
        } else {
            throw std::invalid_argument(concat("there are more than ", board->height, " rows"));
        }
    });
    if (!board) throw std::invalid_argument("line 1: the file is empty; expected WIDTHxHEIGHTxMINES");
    if (rows.size().h < board->height) {
        const std::size_t used = engine::linesOf(text.substr(0, text.find_last_not_of(" \t\r\n") + 1)).size();
        throw std::invalid_argument(
            concat("line ", used + 1, ": the file ends after ", rows.size().h, " of ", board->height, " rows"));
    }
    return {.position = rows.position(board->mines),
            .note = std::string(engine::trimmed(note.substr(std::min(note.size(), kNoteStart.size()))))};
}

std::optional<BoardText> findMineIn(std::string_view message) {
    constexpr std::size_t kLongestHeader = 24;
    constexpr int kMostTries = 20;
    const auto lines = engine::linesOf(message);
    int tries = 0;
    for (std::size_t first = 0; first < lines.size() && tries < kMostTries; ++first) {
        const std::string_view header = engine::trimmed(lines[first]);
        if (header.size() > kLongestHeader || std::ranges::count(header, 'x') != 2) continue;
        ++tries;
        try {
            const std::size_t end = first + 1 + static_cast<std::size_t>(parseAnyBoard(header).height);
            return readMine(
                {lines[first].data(), end < lines.size() ? lines[end].data() : message.data() + message.size()});
        } catch (const std::invalid_argument&) {
            continue;  // it only looked like a header
        }
    }
    return std::nullopt;
}

std::string writeMine(const Position& position, std::string_view note) {
    constexpr std::string_view kLetters = "012345678HF";
    const engine::Size size = position.cells.size();
    std::string text = notationOf(BoardSpec{size.w, size.h, position.mines}) + '\n';
    forEachPoint(size, [&](Cell cell) {
        text += kLetters[static_cast<std::size_t>(position.cells[cell])];
        if (cell.x + 1 == size.w) text += '\n';
    });
    return note.empty() ? text : concat(text, "MSG:", note, '\n');
}

}  // namespace mines
