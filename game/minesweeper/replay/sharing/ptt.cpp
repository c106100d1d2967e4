#include "game/minesweeper/replay/sharing/ptt.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "engine/core/strings.hpp"

namespace mines {
namespace {

constexpr std::string_view kPttDigits = "0123456789abcdefghijklmnopqrstuv";
constexpr int kCellsInADigit = 5;
constexpr std::array kPttLevels{kBeginner.size(), kIntermediate.size(), kExpert.size()};

int pttLengthOf(engine::Size size) {
    return (size.area() + kCellsInADigit - 1) / kCellsInADigit;
}

/// The letters and digits after `name`, where that begins a word.
std::optional<std::string_view> parameterIn(std::string_view text, std::string_view name) {
    constexpr std::string_view kInWords = "0123456789abcdefghijklmnopqrstuvwxyz";
    for (auto at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
        if (at > 0 && kInWords.find(text[at - 1]) != std::string_view::npos) continue;
        const std::string_view rest = text.substr(at + name.size());
        return rest.substr(0, rest.find_first_not_of(kInWords));
    }
    return std::nullopt;
}

/// Some programs don't pad the sides to one length. Then only the number of cells tells where the width ends.
engine::Size pttSizeOf(std::string_view digits, std::size_t length) {
    if (digits == "1" || digits == "2" || digits == "3") return kPttLevels[digits[0] - '1'];
    std::optional<engine::Size> found;
    for (const std::size_t split : {digits.size() / 2, (digits.size() + 1) / 2}) {
        const engine::Size size{engine::parseInteger<int>(digits.substr(0, split)).value_or(0),
                                engine::parseInteger<int>(digits.substr(split)).value_or(0)};
        if (std::min(size.w, size.h) < 1 || std::max(size.w, size.h) > BoardSpec::kMaxSide) continue;
        if (!found || static_cast<std::size_t>(pttLengthOf(*found)) != length) found = size;
    }
    if (!found) throw std::invalid_argument("the PTT code's b= must be 1, 2, 3, or a width and a height of up to 255");
    return *found;
}

}  // namespace

std::string pttCodeOf(const Minefield& field) {
    const auto [width, height] = field.size();
    const std::size_t sideLength = std::to_string(std::max(width, height)).size();
    const auto padded = [&](int side) {
        return std::string(sideLength - std::to_string(side).size(), '0') + std::to_string(side);
    };
    const auto level = std::ranges::find(kPttLevels, field.size()) - kPttLevels.begin();
    std::string code = engine::concat(
        "b=", level < std::ssize(kPttLevels) ? std::to_string(level + 1) : padded(width) + padded(height), "&m=");
    const std::string bits = field.bits() + "0000";
    for (std::size_t first = 0; first + kCellsInADigit <= bits.size(); first += kCellsInADigit)
        code += kPttDigits[std::stoi(bits.substr(first, kCellsInADigit), nullptr, 2)];
    return code;
}

std::optional<Minefield> findPttCode(std::string_view text) {
    const auto sides = parameterIn(text, "b=");
    const auto digits = parameterIn(text, "m=");
    if (!sides) return std::nullopt;
    if (!digits) throw std::invalid_argument("the PTT code has no m= with its mines; in a shell, put it in quotes");
    const engine::Size size = pttSizeOf(*sides, digits->size());
    if (std::ssize(*digits) != pttLengthOf(size)) {
        throw std::invalid_argument(engine::concat("the PTT code's m= has ", digits->size(), " characters, and a ",
                                                   size.w, 'x', size.h, " board takes ", pttLengthOf(size)));
    }
    std::vector<Cell> mines;
    for (int cell = 0; cell < kCellsInADigit * pttLengthOf(size); ++cell) {
        const std::size_t value = kPttDigits.find((*digits)[cell / kCellsInADigit]);
        if (value == std::string_view::npos)
            throw std::invalid_argument("the PTT code's m= takes only 0 to 9 and a to v");
        if ((value >> (kCellsInADigit - 1 - cell % kCellsInADigit) & 1) == 0) continue;
        if (cell >= size.area()) throw std::invalid_argument("the PTT code has a mine off the board");
        mines.push_back({cell % size.w, cell / size.w});
    }
    return Minefield(size, mines);
}

}  // namespace mines
