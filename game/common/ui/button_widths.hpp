#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "game/common/ui/style.hpp"

// Buttons are laid out for their English labels, and grow for longer ones. A layout has no font, so it goes by the
// usual widths of letters; drawing sets a label smaller if that was too little.
namespace common {

/// In units, at the size of a button's label, which is 15.
int usualWidthOfText(std::string_view text);
/// In units: `usual`, or up to half as much again if the label needs it.
int widthForLabel(std::string_view label, int usual);

struct LabelledArea {
    std::string_view label;  ///< without one, a button keeps its width
    engine::Rect* area = nullptr;
};

/// Among buttons that stand side by side, those with room to spare give it to those with too little.
void shareWidths(std::span<LabelledArea> buttons, const Scale& u);

/// The same, for a screen's buttons. `labelOf` is given each.
template <class Buttons, class LabelOf>
void shareWidths(Buttons& buttons, const Scale& u, LabelOf labelOf) {
    std::vector<LabelledArea> areas;
    areas.reserve(buttons.size());
    for (auto& button : buttons) areas.push_back({labelOf(button), &button.area});
    shareWidths(areas, u);
}

}  // namespace common
