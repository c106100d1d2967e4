#pragma once

#include <vector>

#include "game/minesweeper/rules/setup.hpp"

namespace mines {

struct Settings {
    BoardSpec board = kExpert;
    Rules rules;
    std::string theme = "dark";
    bool animations = true;
    bool sound = false;
    bool touch = false;  ///< take the left mouse button for a finger

    friend bool operator==(const Settings&, const Settings&) = default;
};

struct ParsedSettings {
    Settings settings;
    std::vector<std::string> warnings;  ///< each begins "line N: "
    bool newer = false;                 ///< written by a later release: to be read as far as we can, but not changed
};

/// Throws DamagedFile if `file` isn't text at all.
ParsedSettings parseSettings(std::string_view file);

/// A commented file that holds the defaults.
std::string defaultSettingsFile();

/// `file` with only those settings changed that differ between `before` and `after`. That is what keeps options from
/// the command line out of it. Throws NewerFile and DamagedFile.
std::string withChangedSettings(std::string_view file, const Settings& before, const Settings& after);

}  // namespace mines
