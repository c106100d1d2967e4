#include "game/minesweeper/replay/formats/board_text.hpp"

#include <algorithm>
#include <stdexcept>

#include "engine/core/strings.hpp"

namespace mines {
namespace {

using engine::concat;

/// "30x16x99", with any of the signs that stand for the x.
bool beginsLikeMine(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of("0123456789 \t")));
    return text.starts_with('x') || text.starts_with("×") || text.starts_with('\xd7');
}

int usualMinesOn(engine::Size size) {
    for (const BoardSpec level : {kBeginner, kIntermediate, kExpert}) {
        if (level.size() == size) return level.mines;
    }
    return size.area() / 5;
}

}  // namespace

std::optional<BoardText> readBoardText(std::string_view text) {
    const std::string lower = engine::lowerCase(engine::trimmed(text));
    const auto has = [&](std::string_view part) { return lower.find(part) != std::string::npos; };
    if (lower.find_first_of("123456789") == 0 && beginsLikeMine(lower)) return readMine(text);
    if (has("minesweeper-board") || has("[real]") || has("[view]")) return readMetasweeperBoard(text);
    if (lower.starts_with('[') && engine::trimmed(lower.substr(1)).starts_with('[')) return readRowList(text);
    const std::string firstRow = lower.substr(0, lower.find_first_of("\r\n"));
    const bool beginsLikeGrid = firstRow.find_first_not_of("*.012345678 \t") == std::string::npos;
    return beginsLikeGrid && has("*") ? std::optional(readStarGrid(text)) : std::nullopt;
}

void forEachLineOf(std::string_view text, const engine::Callback<void(std::string_view)>& read) {
    int number = 0;
    for (const std::string_view line : engine::linesOf(text)) {
        ++number;
        try {
            if (!engine::trimmed(line).empty()) read(engine::trimmed(line));
        } catch (const std::invalid_argument& error) {
            throw std::invalid_argument(concat("line ", number, ": ", error.what()));
        }
    }
}

void CellRows::add(std::string row) {
    if (!rows_.empty() && row.size() != rows_[0].size())
        throw std::invalid_argument(
            concat("the row has ", engine::counted(std::ssize(row), "cell"), ", not ", rows_[0].size()));
    if (std::max(row.size(), rows_.size() + 1) > BoardSpec::kMaxSide)
        throw std::invalid_argument(concat("a side can't be longer than ", BoardSpec::kMaxSide));
    rows_.push_back(std::move(row));
}

engine::Size CellRows::size() const {
    return {rows_.empty() ? 0 : static_cast<int>(rows_[0].size()), static_cast<int>(rows_.size())};
}

engine::Size CellRows::checkedSize() const {
    if (const auto problem = BoardSpec{size().w, size().h, 1}.problem()) throw std::invalid_argument(*problem);
    return size();
}

Position CellRows::position(std::optional<int> mines) const {
    Position position{engine::Grid<Sight>(checkedSize(), Sight::Covered), mines.value_or(usualMinesOn(size()))};
    if (position.mines > size().area())
        throw std::invalid_argument(concat("there is no room for that many mines in ", size().area(), " cells"));
    forEachPoint(size(), [&](Cell cell) {
        const char letter = rows_[cell.y][cell.x];
        if (letter == 'F') position.cells[cell] = Sight::Flagged;
        if (letter >= '0' && letter <= '8') position.cells[cell] = static_cast<Sight>(letter - '0');
    });
    return position;
}

Minefield CellRows::field() const {
    std::vector<Cell> mines;
    bool hasNumbers = false;
    forEachPoint(checkedSize(), [&](Cell cell) {
        const char letter = rows_[cell.y][cell.x];
        if (letter == '*') mines.push_back(cell);
        hasNumbers = hasNumbers || (letter >= '1' && letter <= '8');
    });
    Minefield field(size(), mines);
    forEachPoint(size(), [&](Cell cell) {
        const char letter = rows_[cell.y][cell.x];
        if (!hasNumbers || letter < '0' || letter > '8' || letter - '0' == field.number(cell)) return;
        throw std::invalid_argument(concat("the ", letter, " in row ", cell.y + 1, ", column ", cell.x + 1,
                                           " is wrong: it touches ", engine::counted(field.number(cell), "mine")));
    });
    return field;
}

}  // namespace mines
