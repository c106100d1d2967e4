// A level is a PUZZLE element, whose nodes name the cells that their numbers count. Unknown elements are passed over.
#include "game/minesweeper/puzzle/formats/tametsi.hpp"

#include <algorithm>
#include <map>

#include "engine/core/strings.hpp"
#include "game/minesweeper/puzzle/formats/level_parts.hpp"
#include "game/minesweeper/puzzle/formats/tametsi_picture.hpp"

namespace mines::puzzles {
namespace {

bool tametsiFlag(const XmlElement& parent, std::string_view name) {
    const std::string word = engine::lowerCase(parent.textOf(name));
    if (!word.empty() && word != "true" && word != "false")
        refuseLine(parent.require(name).line,
                   engine::concat(name, " must be true or false, not ", engine::inQuotes(word, 20)));
    return word == "true";
}

Colour tametsiColour(const XmlElement& element) {
    const std::string_view word = engine::trimmed(element.text);
    const auto* colour = std::ranges::find(kColourNames, engine::lowerCase(word), &engine::Named<Colour>::name);
    if (colour == kColourNames.end()) refuseLine(element.line, "there is no colour " + engine::inQuotes(word, 20));
    return colour->value;
}

std::vector<const XmlElement*> tametsiNodes(const XmlElement& root) {
    auto nodes = root.itemsOf("GRAPH", "NODE");
    if (nodes.empty()) refuseLine(root.line, "the level has no cells");
    checkAtMost(root.line, nodes.size(), Puzzle::kMostCells, "cells");
    return nodes;
}

class TametsiLevel {
public:
    explicit TametsiLevel(const XmlElement& root) : root_(root), nodes_(tametsiNodes(root)), picture_(nodes_) {}

    Puzzle read() {
        for (const XmlElement* node : nodes_) addCell(*node);
        for (int cell = 0; cell < std::ssize(nodes_); ++cell) addNumber(cell);
        const auto lines = root_.itemsOf("COLUMN_HINT_LIST", "COLUMN_HINT");
        checkAtMost(root_.line, lines.size(), kMostLineClues, "line clues");
        for (const XmlElement* hint : lines) addLine(*hint);
        addColours();
        finishLevel(puzzle_);

        puzzle_.title = captionOf(root_.textOf("TITLE"));
        if (const XmlElement* meta = root_.find("META")) puzzle_.author = captionOf(meta->textOf("AUTHOR"));
        puzzle_.text = captionOf(root_.textOf("TEXT"));
        return std::move(puzzle_);
    }

private:
    /// Each only once.
    std::vector<int> cellsIn(const XmlElement* list) const {
        std::vector<int> cells;
        if (list == nullptr) return cells;
        std::vector<bool> isListed(nodes_.size());
        for (const std::string_view id : listedIn(list->text)) {
            const auto found = cellsById_.find(id);
            if (found == cellsById_.end()) refuseLine(list->line, "no cell has the ID " + engine::inQuotes(id, 20));
            if (!isListed[found->second]) cells.push_back(found->second);
            isListed[found->second] = true;
        }
        return cells;
    }

    void addCell(const XmlElement& node) {
        const std::string_view id = engine::trimmed(node.require("ID").text);
        if (!cellsById_.emplace(id, static_cast<int>(puzzle_.cells.size())).second)
            refuseLine(node.line, "two cells have the ID " + engine::inQuotes(id, 20));
        puzzle_.cells.push_back({.shape = picture_.shape(puzzle_.cells.size()),
                                 .isMine = tametsiFlag(node, "HAS_MINE"),
                                 .showsAtStart = tametsiFlag(node, "REVEALED")});
    }

    void addNumber(int cell) {
        const XmlElement& node = *nodes_[cell];
        std::vector<int> cells = cellsIn(node.find("EDGES"));
        std::erase(cells, cell);
        checkAtMost(node.line, cells.size(), kMostCellsOfANumber, "cells that one number counts");
        if (tametsiFlag(node, "SECRET") || puzzle_.cells[cell].isMine) return;
        puzzle_.clues.push_back(countingClue(puzzle_, ClueKind::Number, std::move(cells)));
        puzzle_.clues.back().shownBy = cell;
    }

    /// Its label points at its nearest cell.
    void addLine(const XmlElement& hint) {
        PuzzleClue clue = countingClue(puzzle_, ClueKind::Line, cellsIn(&hint.require("IDS")));
        if (clue.clue.cells.empty()) return;
        const engine::Point at = picture_.addPlace(hint.require("TEXT_LOCATION"));
        const int nearest = std::ranges::min(clue.clue.cells, {}, [&](int cell) {
            const engine::Point way = middleOf(picture_.shape(cell)) - at;
            return dotProduct(way, way);
        });
        clue.label = {at, middleOf(picture_.shape(nearest))};
        puzzle_.clues.push_back(std::move(clue));
    }

    void addColours() {
        for (const XmlElement* hint : root_.itemsOf("HINT_LIST", "HINT")) {
            std::vector<int> cells = cellsIn(&hint->require("IDS"));
            const Colour colour = tametsiColour(hint->require("COLOR"));
            const Shade shade = tametsiFlag(*hint, "IS_DARK") ? Shade::Dark : Shade::Light;
            for (const int index : cells) {
                PuzzleCell& cell = puzzle_.cells[index];
                if (cell.colour != Colour::None)
                    refuseLine(hint->line,
                               "the cell " + engine::inQuotes(nodes_[index]->textOf("ID"), 20) + " has two colours");
                cell.colour = colour;
                cell.shade = shade;
            }
            if (!cells.empty()) puzzle_.clues.push_back(countingClue(puzzle_, ClueKind::Colour, std::move(cells)));
        }
        std::vector<int> rest;
        for (int cell = 0; cell < std::ssize(nodes_); ++cell) {
            if (puzzle_.cells[cell].colour == Colour::None) rest.push_back(cell);
        }
        if (!rest.empty() && rest.size() < nodes_.size())
            puzzle_.clues.push_back(countingClue(puzzle_, ClueKind::Colour, std::move(rest)));
    }

    const XmlElement& root_;
    std::vector<const XmlElement*> nodes_;
    TametsiPicture picture_;
    std::map<std::string_view, int> cellsById_;
    Puzzle puzzle_;
};

/// Where the next PUZZLE element begins, with or without attributes.
std::size_t findPuzzleTag(std::string_view text) {
    constexpr std::string_view kTag = "<PUZZLE";
    std::size_t at = text.find(kTag);
    while (at != std::string_view::npos && text.substr(at + kTag.size(), 1).find_first_of("> \n") != 0)
        at = text.find(kTag, at + 1);
    return at;
}

}  // namespace

std::vector<Puzzle> readTametsi(std::span<const std::string> lines) {
    constexpr std::string_view kEndTag = "</PUZZLE>";
    std::string whole;
    for (const std::string& line : lines) whole.append(line).append("\n");

    std::vector<Puzzle> levels;
    std::string_view rest = whole;
    std::size_t line = 1;
    const auto pass = [&](std::size_t length) {
        line += std::ranges::count(rest.substr(0, length), '\n');
        rest.remove_prefix(length);
    };
    for (std::size_t start = findPuzzleTag(rest); start != std::string_view::npos; start = findPuzzleTag(rest)) {
        pass(start);
        checkAtMost(line, levels.size() + 1, kMostLevelsInAFile, "levels");
        const std::size_t end = rest.find(kEndTag);
        if (end == std::string_view::npos) refuseLine(line, "the level is cut off before </PUZZLE>");
        const std::string_view text = rest.substr(0, end + kEndTag.size());
        const XmlElement root = parseXmlElement(text, line);
        levels.push_back(TametsiLevel(root).read());
        for (const std::string_view kept : engine::linesOf(text)) {
            if (!kept.empty()) levels.back().source.append(kept).append("\n");
        }
        pass(text.size());
    }
    return levels;
}

}  // namespace mines::puzzles
