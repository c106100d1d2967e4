#include "game/minesweeper/rules/notation.hpp"

#include <limits>

namespace mines {
namespace {

/// Exactly N numbers. One that is too large for an int becomes the largest int, and so runs into the real limit.
template <std::size_t N>
std::array<int, N> parseNumbers(std::string_view text, char separator, const char* expected) {
    const auto pieces = engine::split(text, separator);
    if (pieces.size() != N) throw std::invalid_argument(expected);
    std::array<int, N> numbers{};
    for (std::size_t i = 0; i < N; ++i) {
        const std::string_view digits = engine::trimmed(pieces[i]);
        if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
            throw std::invalid_argument(expected);
        }
        numbers[i] = engine::parseInteger<int>(digits).value_or(std::numeric_limits<int>::max());
    }
    return numbers;
}

std::string withPlainSigns(std::string_view text) {
    std::string plain = engine::lowerCase(text);
    for (const std::string_view sign : {"×", "/", "*"}) {
        for (auto at = plain.find(sign); at != std::string::npos; at = plain.find(sign, at)) {
            plain[at] = 'x';
            plain.erase(at + 1, sign.size() - 1);
        }
    }
    return plain;
}

}  // namespace

std::optional<std::string_view> gradeNameOf(const Rules& rules) {
    return rules.grade ? std::optional(nameOf(kGradeNames, *rules.grade)) : std::nullopt;
}

std::string notationOf(const Rules& rules) {
    std::string text = engine::concat("start: ", nameOf(kStartNames, rules.start));
    if (rules.grade) text += engine::concat(", grade: ", nameOf(kGradeNames, *rules.grade));
    if (rules.guessing != Guessing::Luck)
        text += engine::concat(", guessing: ", nameOf(kGuessingNames, rules.guessing));
    return text;
}

std::string shortNotationOf(const Rules& rules) {
    std::string text(nameOf(kStartNames, rules.start));
    if (rules.guessing != Guessing::Luck) text += engine::concat('+', nameOf(kGuessingNames, rules.guessing));
    return text;
}

std::string notationOf(const BoardSpec& board) {
    return engine::concat(board.width, 'x', board.height, 'x', board.mines);
}

BoardSpec parseAnyBoard(std::string_view text) {
    const auto [width, height, mines] = parseNumbers<3>(
        withPlainSigns(text), 'x', "expected WIDTHxHEIGHTxMINES, such as 30x16x99, with sides from 2 to 255");
    return {width, height, mines};
}

BoardSpec parseBoard(std::string_view text) {
    const BoardSpec board = parseAnyBoard(text);
    if (const auto problem = board.problem()) throw std::invalid_argument(*problem);
    return board;
}

engine::Size parseSize(std::string_view text) {
    const auto [width, height] = parseNumbers<2>(withPlainSigns(text), 'x', "expected WIDTHxHEIGHT, such as 1200x720");
    return {width, height};
}

Cell parseCell(std::string_view text) {
    const auto [x, y] = parseNumbers<2>(text, ',', "expected X,Y counted from 0, such as 3,4");
    return {x, y};
}

std::string inGroups(std::string_view symbols, std::size_t length) {
    std::string text;
    for (std::size_t index = 0; index < symbols.size(); ++index) {
        if (index > 0 && index % length == 0) text += '-';
        text += symbols[index];
    }
    return text;
}

}  // namespace mines
