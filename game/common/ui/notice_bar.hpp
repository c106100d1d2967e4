#pragma once

#include <string_view>

#include "engine/graphics/canvas.hpp"
#include "game/common/ui/screen.hpp"
#include "game/common/ui/style.hpp"

// What the shell says over a game.
namespace common {

/// In design units.
inline constexpr int kUnsavedSignWidth = 84;

engine::Rect usualNoticeArea(engine::Size window);
engine::Rect usualSignArea(engine::Size window);

/// The sign at the top of `area`, and a notice at its bottom: for a screen to keep them off its controls.
ShellPlaces placesWithin(engine::Rect area, Scale u);

void drawNotice(engine::Canvas& canvas, const Style& style, engine::Rect area, std::string_view text);
void drawUnsavedSign(engine::Canvas& canvas, const Style& style, engine::Rect area);

}  // namespace common
