#pragma once

#include "engine/sprite_sheet.hpp"
#include "game/common/ui/style.hpp"

namespace mines {

/// The sprites of a theme's sheet, in order. Those for the numbers 1 to 8 follow Blank.
enum class Tile { Blank, Covered = 9, Flag, Question, Pressed, PressedQuestion, Mine, Exploded, WrongFlag, Palette };

constexpr Tile numberTile(int number) {
    return static_cast<Tile>(number);
}

/// One sheet of 6 by 3 sprites. The last is a 3 by 3 patchwork of the colours for everything around the board.
class Theme {
public:
    /// `file` is SVG or PNG. Throws std::runtime_error, with the cause, if it isn't such a sheet.
    explicit Theme(std::string file);

    static Theme standard();

    const engine::SpriteSheet& sheet() const { return sheet_; }
    const common::Palette& palette() const { return palette_; }

private:
    engine::SpriteSheet sheet_;
    common::Palette palette_;
};

}  // namespace mines
