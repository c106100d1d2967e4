#pragma once

#include <map>
#include <vector>

#include "engine/core/log.hpp"
#include "engine/graphics/sprite_sheet.hpp"
#include "game/common/storage/files.hpp"
#include "game/common/storage/slot.hpp"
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
    explicit Theme(std::string file, common::Finish finish = common::Finish::Rounded);

    const engine::SpriteSheet& sheet() const { return sheet_; }
    const common::Palette& palette() const { return palette_; }

private:
    engine::SpriteSheet sheet_;
    common::Palette palette_;
};

/// The built-in themes, and the user's SVG and PNG sheets. A sheet's name is that of its file, without the ending.
class ThemeLibrary {
public:
    /// `report` is told of each sheet that is missing or broken.
    ThemeLibrary(common::Path folder, common::Report report);

    /// Ignores letter case. Falls back on the dark theme.
    Theme load(std::string_view name) const;
    /// "Dark" for a built-in theme, and the name as it is for the player's own.
    static std::string titleOf(std::string_view name);
    /// Those that work, the built-in ones first.
    std::vector<std::string> names() const;
    void reportBrokenSheets() const;

private:
    /// By name. A file whose name is taken goes by its whole file name.
    std::map<std::string, common::Path> userSheets() const;
    std::optional<Theme> loadFile(const common::Path& file) const;

    common::Path folder_;
    common::Report report_;
};

}  // namespace mines
