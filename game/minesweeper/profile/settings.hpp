#pragma once

#include <optional>

#include "game/common/storage/settings_format.hpp"
#include "game/minesweeper/rules/setup.hpp"

namespace mines {

struct Settings {
    BoardSpec board = kExpert;
    Rules rules;
    std::string theme = "dark";
    bool animations = true;
    bool sound = false;
    bool touch = false;                   ///< take the left mouse button for a finger
    std::optional<std::string> encoding;  ///< of names in replays that don't declare one

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// Nothing for "auto". Throws std::invalid_argument.
std::optional<std::string> parseNameEncoding(std::string_view text);

extern const common::SettingsFormat<Settings> kSettingsFormat;

}  // namespace mines
