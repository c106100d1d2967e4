#pragma once

#include "game/common/storage/settings_format.hpp"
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

extern const common::SettingsFormat<Settings> kSettingsFormat;

}  // namespace mines
