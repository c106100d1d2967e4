#pragma once

#include <optional>

#include "engine/core/time.hpp"
#include "game/common/storage/settings_format.hpp"
#include "game/minesweeper/rules/setup.hpp"

namespace mines {

struct Settings {
    static constexpr int kSmallestCell = 4;
    static constexpr int kLargestCell = 240;
    static constexpr engine::Millis kShortestPress{100};
    static constexpr engine::Millis kLongestPress{3000};

    BoardSpec board = kExpert;
    Rules rules;
    std::string theme = "dark";
    bool animations = true;
    bool sound = false;
    bool touch = false;                   ///< take the left mouse button for a finger
    std::optional<std::string> encoding;  ///< of names in replays that don't declare one
    bool toolSwitch = false;              ///< show the dig/flag switch for a mouse too
    bool leftClickChords = true;
    bool dimFinished = false;
    bool quiet = false;
    std::optional<int> cellSize;  ///< in points; nothing to fit the board to the window
    bool windowed = false;
    engine::Size windowSize{1200, 720};
    bool counters = false;
    bool welcome = false;  ///< offer the tutorial beside the board
    std::string language = "auto";
    bool countDown = false;  ///< a puzzle's numbers show the mines that are left
    common::KeyChoices keys;
    engine::Millis longPress{350};
    bool showsClock = true;  ///< while a game is under way
    bool largeText = false;
    bool cursorWraps = false;
    BoardSpec customBoard{24, 20, 90};  ///< the last that was chosen
    std::string player;                 ///< the name that exports give
    bool speech = false;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// Nothing for "auto". Throws std::invalid_argument.
std::optional<std::string> parseNameEncoding(std::string_view text);

extern const common::SettingsFormat<Settings> kSettingsFormat;

}  // namespace mines
