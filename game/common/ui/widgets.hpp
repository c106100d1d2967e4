#pragma once

#include <span>

#include "engine/graphics/text.hpp"
#include "game/common/ui/click_tracker.hpp"
#include "game/common/ui/style.hpp"

namespace common {

/// In the order of assets/common/icons.svg.
enum class Icon {
    Down,
    Left,
    Right,
    Minus,
    Plus,
    Up,
    Play,
    Pause,
    StepBack,
    StepForward,
    Star,
    FullStar,
    Pointer,
    Tick,
    Cross
};

struct ButtonFace {
    std::string_view label;
    std::string key;  ///< the shortcut, shown beside the label
    std::optional<Icon> icon;
    Emphasis emphasis = Emphasis::Plain;
};

struct TableRow {
    std::string term;
    std::string text;
};

/// Terms and what they mean, on a panel.
void drawTable(engine::Canvas& canvas, const Style& style, engine::Rect area, std::span<const TableRow> rows);

/// Centred in `area`.
void drawIcon(engine::Canvas& canvas, const Style& style, Icon icon, engine::Rect area, engine::Color color);
/// The same, `units` wide.
void drawIcon(engine::Canvas& canvas, const Style& style, Icon icon, engine::Rect area, engine::Color color, int units);
void drawIconIn(engine::Canvas& canvas, Icon icon, engine::Rect square, engine::Color color);

/// A mouse pointer with its tip at `tip`.
void drawArrowPointer(engine::Canvas& canvas, const Style& style, engine::Point tip);

/// The ground for a group of things.
void drawPanel(engine::Canvas& canvas, const Style& style, engine::Rect area);
/// The same, set into what is around it.
void drawWell(engine::Canvas& canvas, const Style& style, engine::Rect area);
enum class Relief { Raised, Sunken };
/// A lit and a shaded edge, inside `area`.
void drawBevel(engine::Canvas& canvas, engine::Rect area, int width, Relief relief);
/// The plate under a row or a card that can be clicked.
void drawPlate(engine::Canvas& canvas, const Style& style, engine::Rect area, ButtonState state);
void drawButton(engine::Canvas& canvas, const Style& style, engine::Rect area, ButtonFace face, ButtonState state);

}  // namespace common
