#include "game/minesweeper/view/speech/cell_words.hpp"

#include <algorithm>

#include "engine/core/lists.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

/// The cursor's cell is left out, because it is read anyway.
std::string namesIfFew(const AudibleBoard& board, std::span<const Cell> cells) {
    constexpr std::size_t kMostNamed = 8;
    std::string names;
    if (cells.size() > kMostNamed) return names;
    for (const Cell cell : cells) {
        if (cell != board.cursor()) names = common::sentences({names, spokenCell(board, cell) + '.'});
    }
    return names;
}

/// A bare digit before a list of places would sound like a count of them.
std::string groupNameOf(const std::string& content) {
    return content.find_first_of("0123456789") == 0 ? tr("Number {number}", {{"number", content}}) : content;
}

}  // namespace

std::string spokenNameOf(Tile tile) {
    switch (tile) {
        case Tile::Covered:
        case Tile::Pressed: return tr("Covered");
        case Tile::Flag: return tr("Flagged");
        case Tile::Question:
        case Tile::PressedQuestion: return tr("Question mark");
        case Tile::Mine: return tr("A mine");
        case Tile::Exploded: return tr("A mine that went off");
        case Tile::WrongFlag: return tr("A wrong flag");
        default: return std::to_string(static_cast<int>(tile));
    }
}

std::string spokenPlace(engine::Point columnAndRow) {
    return tr("column {column} row {row}", {{"column", columnAndRow.x + 1}, {"row", columnAndRow.y + 1}});
}

std::string spokenCell(const AudibleBoard& board, Cell cell) {
    return board.contentOf(cell) + ", " + spokenPlace(board.columnAndRowOf(cell));
}

std::string spokenRow(int row, std::span<const std::string> contents) {
    constexpr std::ptrdiff_t kShortestRun = 3;
    std::vector<std::string> runs;
    for (auto first = contents.begin(); first != contents.end();) {
        const auto end = std::find_if(first, contents.end(), [&](const std::string& each) { return each != *first; });
        if (end - first < kShortestRun) {
            runs.insert(runs.end(), first, end);
        } else {
            runs.push_back(trn("{n} time {cell}", "{n} times {cell}", end - first, {{"cell", *first}}));
        }
        first = end;
    }
    return tr("Row {row}: {cells}.", {{"row", row + 1}, {"cells", common::listOf(runs)}});
}

std::string spokenSize(engine::Size board) {
    return tr("The board is {columns} by {rows}.", {{"columns", board.w}, {"rows", board.h}});
}

std::string spokenMinesLeft(int mines) {
    if (mines < 0) return trn("There is {n} flag too many.", "There are {n} flags too many.", -mines);
    return trn("{n} mine left.", "{n} mines left.", mines);
}

std::string spokenList(std::string_view name, std::span<const std::string> items) {
    constexpr std::size_t kMostListed = 24;
    if (items.empty()) return {};
    const std::size_t listed = std::min(items.size(), kMostListed);
    const long long others = std::ssize(items.subspan(listed));
    return common::sentences(
        {tr("{name}: {value}", {{"name", name}, {"value", common::listOf(items.first(listed))}}) + '.',
         others > 0 ? trn("There is {n} more.", "There are {n} more.", others) : ""});
}

std::string spokenGroups(std::vector<NearbyCell> cells) {
    const auto groupOf = [](const NearbyCell& cell) { return std::pair(cell.cover == Cover::Open, cell.content); };
    engine::sortBy(cells, groupOf);
    std::string all;
    std::vector<std::string> places;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        places.push_back(cells[index].where);
        if (index + 1 < cells.size() && cells[index + 1].content == cells[index].content) continue;
        all = common::sentences({all, spokenList(groupNameOf(cells[index].content), places)});
        places.clear();
    }
    return all;
}

std::vector<Cover> coversOf(const AudibleBoard& board) {
    std::vector<Cover> covers;
    for (const Cell cell : board.cells()) covers.push_back(board.coverAt(cell));
    return covers;
}

std::string spokenChanges(const AudibleBoard& board, std::span<const Cover> before) {
    const std::vector<Cell> cells = board.cells();
    if (cells.size() != before.size()) return {};
    std::vector<Cell> opened;
    std::vector<Cell> marked;
    int covered = 0;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Cover now = board.coverAt(cells[index]);
        if (now == before[index]) continue;
        if (before[index] == Cover::Open) {
            ++covered;
        } else {
            (now == Cover::Open ? opened : marked).push_back(cells[index]);
        }
    }
    if (covered > 0) return trn("{n} cell is covered again.", "{n} cells are covered again.", covered);
    if (!opened.empty())
        return common::sentences(
            {trn("{n} cell opened.", "{n} cells opened.", std::ssize(opened)), namesIfFew(board, opened)});
    return namesIfFew(board, marked);
}

}  // namespace mines
