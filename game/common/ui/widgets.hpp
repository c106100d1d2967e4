#pragma once

#include <span>

#include "engine/text.hpp"
#include "game/common/ui/click_tracker.hpp"
#include "game/common/ui/style.hpp"

namespace common {

/// In the order of assets/common/icons.svg.
enum class Icon { Down, Left, Right, Minus, Plus, Up, Play, Pause, StepBack, StepForward, Star, FullStar, Pointer };

struct ButtonFace {
    std::string_view label;
    std::string_view key;  ///< the shortcut, shown beside the label
    std::optional<Icon> icon;
};

struct TableRow {
    std::string term;
    std::string text;
};

/// Terms and what they mean, on a panel.
void drawTable(engine::Canvas& canvas, const Style& style, engine::Rect area, std::span<const TableRow> rows);

/// Centred in `area`.
void drawIcon(engine::Canvas& canvas, const Style& style, Icon icon, engine::Rect area, engine::Color color);
/// A mouse pointer with its tip at `tip`.
void drawArrowPointer(engine::Canvas& canvas, const Style& style, engine::Point tip);

/// The rounded plate under a button or a row.
void drawPlate(engine::Canvas& canvas, const Style& style, engine::Rect area, ButtonState state);
void drawButton(engine::Canvas& canvas, const Style& style, engine::Rect area, ButtonFace face, ButtonState state);

}  // namespace common
