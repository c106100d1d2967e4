#include "game/common/ui/button_widths.hpp"

#include <algorithm>

#include "engine/core/line_breaks.hpp"
#include "engine/core/strings.hpp"

namespace common {
namespace {

/// In units, at the size of a button's label.
double usualWidthOf(char32_t letter) {
    if (engine::isIdeographic(letter)) return 15;
    if (std::u32string_view(U"fijlrtI .,'-!").find(letter) != std::u32string_view::npos) return 4.8;
    if (letter == 'm' || letter == 'w') return 12.8;
    return letter >= 'a' && letter <= 'z' ? 8.6 : 9.6;
}

int neededFor(std::string_view label) {
    constexpr int kMargins = 18;
    return kMargins + usualWidthOfText(label);
}

void shareWithinRow(std::span<LabelledArea> row, const Scale& u) {
    const auto spareOf = [&](const LabelledArea& button) {
        return button.label.empty() ? 0 : button.area->w - u(neededFor(button.label));
    };
    int spare = 0;
    int lacking = 0;
    for (const LabelledArea& button : row) {
        spare += std::max(0, spareOf(button));
        lacking += std::max(0, -spareOf(button));
    }
    const int moved = std::min(spare, lacking);
    if (moved == 0) return;
    const int end = row.back().area->right();
    int shift = 0;
    for (const LabelledArea& button : row) {
        const int own = spareOf(button);
        const int growth = -own * moved / (own > 0 ? spare : lacking);
        button.area->x += shift;
        button.area->w += growth;
        shift += growth;
    }
    row.back().area->w = end - row.back().area->x;  // takes up the rounding
}

}  // namespace

int usualWidthOfText(std::string_view text) {
    double width = 0;
    while (!text.empty()) {
        const engine::Character next = engine::firstCharacter(text);
        width += usualWidthOf(next.code);
        text.remove_prefix(next.bytes.size());
    }
    return static_cast<int>(width);
}

int widthForLabel(std::string_view label, int usual) {
    return std::clamp(neededFor(label), usual, usual * 3 / 2);
}

void shareWidths(std::span<LabelledArea> buttons, const Scale& u) {
    std::ranges::sort(buttons, {},
                      [](const LabelledArea& button) { return std::pair(button.area->y, button.area->x); });
    const auto standApart = [&](const LabelledArea& left, const LabelledArea& right) {
        return left.area->y != right.area->y || left.area->h != right.area->h ||
               right.area->x - left.area->right() > u(9);
    };
    while (!buttons.empty()) {
        const auto last = std::ranges::adjacent_find(buttons, standApart);
        const std::size_t count = last == buttons.end() ? buttons.size() : last - buttons.begin() + 1;
        shareWithinRow(buttons.first(count), u);
        buttons = buttons.subspan(count);
    }
}

}  // namespace common
