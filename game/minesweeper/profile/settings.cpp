#include "game/minesweeper/profile/settings.hpp"

#include "game/common/storage/encoding.hpp"
#include "game/minesweeper/rules/notation.hpp"

namespace mines {
namespace {

using common::parseSwitch;
using common::switchSetting;
using common::switchText;
using Setting = common::Setting<Settings>;

BoardSpec parseLevelOrBoard(std::string_view text) {
    return text.find_first_of("0123456789") == 0 ? parseBoard(text) : parseName(kLevelNames, text);
}

constexpr std::array kSettings{
    Setting{"board", "beginner, intermediate, expert, or WIDTHxHEIGHTxMINES with sides from 2 to 255",
            [](const Settings& s) {
                const std::string_view level = nameOf(kLevelNames, s.board);
                return level.empty() ? notationOf(s.board) : std::string(level);
            },
            [](Settings& s, std::string_view text) { s.board = parseLevelOrBoard(text); }, "level"},
    Setting{"start", "The first click: luck (it can hit a mine), safe, opening (its neighbours too) or no-guess",
            [](const Settings& s) { return std::string(nameOf(kStartNames, s.rules.start)); },
            [](Settings& s, std::string_view text) { s.rules.start = parseName(kStartNames, text); }},
    Setting{"protect-flags", "on: a flag can't be opened, and stops a chain",
            [](const Settings& s) { return switchText(s.rules.flags == Flags::Protected); },
            [](Settings& s, std::string_view text) {
                s.rules.flags = parseSwitch(text) ? Flags::Protected : Flags::Openable;
            }},
    Setting{"question-marks", "on: marking a flag turns it into a question mark",
            [](const Settings& s) { return switchText(s.rules.questionMarks == QuestionMarks::On); },
            [](Settings& s, std::string_view text) {
                s.rules.questionMarks = parseSwitch(text) ? QuestionMarks::On : QuestionMarks::Off;
            }},
    Setting{"theme", "dark, light, classic, or the name of a sheet in ~/.local/share/minesweeper/themes",
            [](const Settings& s) { return s.theme; },
            [](Settings& s, std::string_view text) {
                if (text.empty()) throw std::invalid_argument("expected the name of a theme");
                s.theme = text;
            }},
    switchSetting<Settings, &Settings::animations>("animations", "on or off"),
    switchSetting<Settings, &Settings::sound>("sound", "on or off"),
    switchSetting<Settings, &Settings::touch>(
        "touch", "on: for a touch screen that acts as a mouse. A long press marks, and a dig/flag switch appears"),
    Setting{"encoding",
            "For names in other programs' replays that don't declare one: auto, or such as GBK or windows-1252",
            [](const Settings& s) { return s.encoding.value_or("auto"); },
            [](Settings& s, std::string_view text) { s.encoding = parseNameEncoding(text); }},
};

}  // namespace

std::optional<std::string> parseNameEncoding(std::string_view text) {
    if (engine::lowerCase(engine::trimmed(text)) == "auto") return std::nullopt;
    return common::parseEncoding(text);
}

constinit const common::SettingsFormat<Settings> kSettingsFormat{"Minesweeper", 1, kSettings};

}  // namespace mines
