#include "game/minesweeper/puzzle/formats/level_parts.hpp"

#include <array>
#include <numeric>
#include <stdexcept>

#include "engine/core/strings.hpp"

namespace mines::puzzles {
namespace {

bool isValidCharacter(const engine::Character& character) {
    constexpr std::array<char32_t, 5> kLeastOfLength{0, 0, 0x80, 0x800, 0x10000};
    const char32_t code = character.code;
    if ((code >= 0xd800 && code < 0xe000) || (code >= 0xfffd && code <= 0xffff) || code > 0x10ffff) return false;
    return code >= kLeastOfLength[character.bytes.size()];
}

/// With the no-break and zero-width spaces, the marks that turn writing round, and the byte order mark.
bool isUnprintable(char32_t code) {
    return (code < 0x20 && code != '\n') || (code >= 0x7f && code <= 0xa0) || code == 0x200b ||
           (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069) || code == 0xfeff;
}

}  // namespace

void refuseLine(std::size_t line, std::string_view cause) {
    throw std::invalid_argument(engine::concat("line ", line, ": ", cause));
}

void checkAtMost(std::size_t line, std::size_t count, int most, std::string_view things) {
    if (count > static_cast<std::size_t>(most))
        refuseLine(line, engine::concat("there are more than ", most, ' ', things));
}

std::string harmlessText(std::string_view text) {
    std::string harmless;
    while (!text.empty()) {
        const engine::Character next = engine::firstCharacter(text);
        harmless += !isValidCharacter(next) ? "\ufffd" : (isUnprintable(next.code) ? " " : next.bytes);
        text.remove_prefix(next.bytes.size());
    }
    return harmless;
}

std::string captionOf(std::string_view text) {
    constexpr std::size_t kLongest = 2000;
    std::string caption;
    for (const char byte : harmlessText(text)) {
        const char letter = byte == '\n' ? ' ' : byte;
        if (letter != ' ' || (!caption.empty() && caption.back() != ' ')) caption += letter;
    }
    if (caption.size() > kLongest) caption.resize(engine::startOfCharacter(caption, kLongest));
    return std::string(engine::trimmed(caption));
}

PuzzleClue countingClue(const Puzzle& puzzle, ClueKind kind, std::vector<int> cells) {
    int mines = 0;
    for (const int cell : cells) mines += puzzle.cells[cell].isMine ? 1 : 0;
    return {.kind = kind, .clue = {.cells = std::move(cells), .values = {mines}}, .number = mines};
}

void finishLevel(Puzzle& puzzle) {
    std::vector<int> all(puzzle.cells.size());
    std::iota(all.begin(), all.end(), 0);
    puzzle.clues.push_back(countingClue(puzzle, ClueKind::Total, std::move(all)));

    std::vector<Polygon> shapes;
    shapes.reserve(puzzle.cells.size());
    for (const PuzzleCell& cell : puzzle.cells) shapes.push_back(cell.shape);
    const engine::Point shift = boundsOf(shapes).origin() * -1;
    for (PuzzleCell& cell : puzzle.cells) cell.shape = shiftedBy(cell.shape, shift);
    for (PuzzleClue& clue : puzzle.clues) {
        if (clue.kind == ClueKind::Colour) puzzle.rules.insert(Rule::Colours);
        if (clue.kind != ClueKind::Line) continue;
        puzzle.rules.insert(Rule::Lines);
        clue.label = {clue.label.at + shift, clue.label.towards + shift};
    }
}

}  // namespace mines::puzzles
