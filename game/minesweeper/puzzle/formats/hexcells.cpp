// A level is a signature, a title, an author, two lines of text, and rows of two letters a place. Rows are half a cell
// apart, so a cell's neighbours are two rows up or down, or one row and one column away.
#include "game/minesweeper/puzzle/formats/hexcells.hpp"

#include <algorithm>
#include <array>

#include "engine/core/grid.hpp"
#include "engine/core/strings.hpp"
#include "game/minesweeper/puzzle/formats/level_parts.hpp"
#include "game/minesweeper/puzzle/grids/planes.hpp"
#include "game/minesweeper/puzzle/solving.hpp"

namespace mines::puzzles {
namespace {

using engine::concat;
using engine::Point;

constexpr std::string_view kHexcellsSignature = "Hexcells level v";
constexpr std::size_t kCaptionLines = 4;
constexpr std::size_t kUsualSide = 33;
constexpr std::string_view kPlaceLetters = ".oOxX\\|/";
constexpr std::string_view kClueLetters = ".+cn";

/// Clockwise.
constexpr std::array<Point, 6> kInnerRing{{{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}}};
constexpr std::array<Point, 12> kOuterRing{
    {{0, -4}, {1, -3}, {2, -2}, {2, 0}, {2, 2}, {1, 3}, {0, 4}, {-1, 3}, {-2, 2}, {-2, 0}, {-2, -2}, {-1, -3}}};

struct HexcellsRow {
    std::size_t line = 0;
    std::string letters;
};

struct HexcellsText {
    std::size_t line = 0;
    std::vector<std::string> captions;
    std::vector<HexcellsRow> rows;
};

/// What follows the signature, if the line is one. Forums put their own marks before it.
std::optional<int> hexcellsVersionIn(std::string_view line) {
    const std::string words = captionOf(line);
    const std::size_t at = words.find(kHexcellsSignature);
    if (at == std::string::npos) return std::nullopt;
    return engine::parseInteger<int>(words.substr(at + kHexcellsSignature.size()));
}

std::string rowLettersOf(std::string_view line) {
    std::string letters(line.substr(0, line.find("[/")));
    std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '>' || letter == '`'; });
    return letters;
}

/// As against the words that may follow a level.
bool looksLikeRow(std::string_view letters) {
    const auto fitting = std::ranges::count_if(letters, [](char letter) {
        return kPlaceLetters.find(letter) != std::string_view::npos || kClueLetters.find(letter) != std::string::npos;
    });
    return !letters.empty() && 4 * fitting >= 3 * std::ssize(letters);
}

/// `lines` run from a signature, on line `first` of the file, up to the next one.
HexcellsText hexcellsTextIn(std::span<const std::string> lines, std::size_t first) {
    const bool isQuoted = lines[0].starts_with('>');
    bool isDoubleSpaced = lines.size() > 2 * kCaptionLines + 2;
    for (std::size_t i = 1; isDoubleSpaced && i <= 2 * kCaptionLines + 1; i += 2) isDoubleSpaced = lines[i].empty();
    const std::size_t stride = isDoubleSpaced ? 2 : 1;

    HexcellsText text{first};
    std::size_t at = stride;
    for (; at < lines.size() && text.captions.size() < kCaptionLines; at += stride) {
        const std::string letters = rowLettersOf(lines[at]);
        if (letters.size() == 2 * kUsualSide && looksLikeRow(letters)) break;  // a forum dropped the empty captions
        const std::size_t start = isQuoted ? std::min(lines[at].find_first_not_of("> "), lines[at].size()) : 0;
        text.captions.push_back(captionOf(lines[at].substr(start)));
    }
    text.captions.resize(kCaptionLines);

    for (; at < lines.size(); ++at) {
        std::string letters = rowLettersOf(lines[at]);
        if (letters.empty()) continue;
        const std::size_t width = text.rows.empty() ? 0 : text.rows[0].letters.size();
        const bool isComplete = text.rows.size() == kUsualSide && width == 2 * kUsualSide;
        if (isComplete && letters.size() != width) break;
        const std::string next = at + 1 < lines.size() ? rowLettersOf(lines[at + 1]) : "";
        if (!looksLikeRow(letters) && (next.size() != width || !looksLikeRow(next))) break;
        text.rows.push_back({first + at, std::move(letters)});
        checkAtMost(first + at, text.rows.size(), kWidestLevel, "rows");
    }
    return text;
}

void checkHexcellsRow(const HexcellsRow& row, std::size_t width) {
    checkAtMost(row.line, row.letters.size() / 2, kWidestLevel, "columns");
    for (std::size_t i = 0; i < row.letters.size(); ++i) {
        const std::string_view allowed = i % 2 == 0 ? kPlaceLetters : kClueLetters;
        if (allowed.find(row.letters[i]) != std::string_view::npos) continue;
        const std::string_view letter = engine::firstCharacter(std::string_view(row.letters).substr(i)).bytes;
        refuseLine(row.line,
                   concat("column ", i / 2 + 1, " has ", engine::inQuotes(letter), " in place of one of ", allowed));
    }
    if (row.letters.size() % 2 != 0) refuseLine(row.line, "the row ends in half a cell");
    if (row.letters.size() != width)
        refuseLine(row.line, concat("the row has ", row.letters.size() / 2, " columns, but the first has ", width / 2));
}

class HexcellsLevel {
public:
    explicit HexcellsLevel(const HexcellsText& text)
        : text_(text),
          cells_({static_cast<int>(text.rows[0].letters.size() / 2), static_cast<int>(text.rows.size())}, kNoCell) {}

    Puzzle read() {
        forEachPoint(cells_.size(), [this](Point place) { addCellAt(place); });
        if (puzzle_.cells.empty()) refuseLine(text_.line, "the level has no cells");
        forEachPoint(cells_.size(), [this](Point place) { addClueAt(place); });
        finishLevel(puzzle_);

        puzzle_.title = text_.captions[0];
        puzzle_.author = text_.captions[1];
        puzzle_.text = captionOf(concat(text_.captions[2], ' ', text_.captions[3]));
        puzzle_.source = concat(kHexcellsSignature, "1\n");
        for (const std::string& caption : text_.captions) puzzle_.source += caption + '\n';
        for (const HexcellsRow& row : text_.rows) puzzle_.source += row.letters + '\n';
        return std::move(puzzle_);
    }

private:
    static constexpr int kNoCell = -1;

    char placeLetter(Point place) const { return text_.rows[place.y].letters[2 * place.x]; }
    char clueLetter(Point place) const { return text_.rows[place.y].letters[2 * place.x + 1]; }
    std::size_t lineOf(Point place) const { return text_.rows[place.y].line; }
    int cellAt(Point place) const { return cells_.size().contains(place) ? cells_[place] : kNoCell; }
    static Point middleAt(Point place) { return {place.x * 3 * kHexagonUnit.x, place.y * kHexagonUnit.y}; }

    void addCellAt(Point place) {
        const char letter = placeLetter(place);
        if (std::string_view("oOxX").find(letter) == std::string_view::npos) return;
        if (cellAt(place - Point{0, 1}) != kNoCell || cellAt(place - Point{1, 0}) != kNoCell)
            refuseLine(lineOf(place), concat("the cell in column ", place.x + 1, " overlaps another"));
        cells_[place] = static_cast<int>(puzzle_.cells.size());
        puzzle_.cells.push_back({.shape = shiftedBy(hexagon_, middleAt(place)),
                                 .isMine = letter == 'x' || letter == 'X',
                                 .showsAtStart = letter == 'O' || letter == 'X'});
        checkAtMost(lineOf(place), puzzle_.cells.size(), Puzzle::kMostCells, "cells");
    }

    void addClueAt(Point place) {
        const char letter = placeLetter(place);
        if (letter == '.' || clueLetter(place) == '.') return;
        if (cellAt(place) == kNoCell) return addLineAt(place, {letter == '|' ? 0 : (letter == '/' ? -1 : 1), 1});

        const bool isMine = puzzle_.cells[cellAt(place)].isMine;
        std::vector<int> cells;
        std::vector<bool> joinsNext;  // a missing cell breaks a ring
        for (std::size_t i = 0; i < kInnerRing.size(); ++i) {
            if (cellAt(place + kInnerRing[i]) == kNoCell) continue;
            cells.push_back(cellAt(place + kInnerRing[i]));
            joinsNext.push_back(cellAt(place + kInnerRing[(i + 1) % kInnerRing.size()]) != kNoCell);
        }
        for (const Point step : kOuterRing) {
            if (isMine && cellAt(place + step) != kNoCell) cells.push_back(cellAt(place + step));
        }
        PuzzleClue clue = countingClue(puzzle_, ClueKind::Number, std::move(cells));
        clue.shownBy = cellAt(place);
        if (!isMine) addRun(clue.clue, place, std::move(joinsNext));
        puzzle_.clues.push_back(std::move(clue));
    }

    void addLineAt(Point place, Point step) {
        std::vector<int> cells;
        for (Point at = place + step; cells_.size().contains(at); at = at + step) {
            if (cellAt(at) != kNoCell) cells.push_back(cellAt(at));
        }
        if (cells.empty()) return;
        checkAtMost(lineOf(place), ++lineClues_, kMostLineClues, "line clues");
        std::vector<bool> joinsNext(cells.size() - 1, true);  // even across a gap
        joinsNext.push_back(false);
        PuzzleClue clue = countingClue(puzzle_, ClueKind::Line, std::move(cells));
        clue.label = {middleAt(place), middleOf(puzzle_.cells[clue.clue.cells.front()].shape)};
        addRun(clue.clue, place, std::move(joinsNext));
        puzzle_.clues.push_back(std::move(clue));
    }

    void addRun(Clue& clue, Point place, std::vector<bool> joinsNext) const {
        if (clueLetter(place) == '+') return;
        clue.run = clueLetter(place) == 'c' ? Run::Together : Run::Apart;
        clue.joinsNext = std::move(joinsNext);
        if (fits(clue, solutionOf(puzzle_))) return;
        refuseLine(lineOf(place), concat("the clue in column ", place.x + 1, " says that its mines are ",
                                         clue.run == Run::Together ? "together" : "apart", ", but they aren't"));
    }

    const HexcellsText& text_;
    Polygon hexagon_ = flatHexagon();
    engine::Grid<int> cells_;
    std::size_t lineClues_ = 0;
    Puzzle puzzle_;
};

}  // namespace

std::vector<Puzzle> readHexcells(std::span<const std::string> lines) {
    std::vector<std::size_t> starts;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const auto version = hexcellsVersionIn(lines[at]);
        if (!version) continue;
        if (version != 1) refuseLine(at + 1, concat("only version 1 of Hexcells' levels can be read, not ", *version));
        starts.push_back(at);
        checkAtMost(at + 1, starts.size(), kMostLevelsInAFile, "levels");
    }
    starts.push_back(lines.size());

    std::vector<Puzzle> levels;
    for (std::size_t i = 0; i + 1 < starts.size(); ++i) {
        const HexcellsText text = hexcellsTextIn(lines.subspan(starts[i], starts[i + 1] - starts[i]), starts[i] + 1);
        if (text.rows.empty()) refuseLine(text.line, "no rows of cells follow the level's title, author and text");
        for (const HexcellsRow& row : text.rows) checkHexcellsRow(row, text.rows[0].letters.size());
        levels.push_back(HexcellsLevel(text).read());
    }
    return levels;
}

}  // namespace mines::puzzles
