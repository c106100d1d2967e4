#include "game/minesweeper/profile/settings.hpp"

#include "game/common/storage/files.hpp"
#include "game/common/storage/ini.hpp"
#include "game/common/storage/text_file.hpp"
#include "game/minesweeper/rules/notation.hpp"

namespace mines {
namespace {

using engine::concat;

constexpr int kSettingsVersion = 1;

std::string switchText(bool on) {
    return on ? "on" : "off";
}

bool parseSwitch(std::string_view text) {
    const std::string word = engine::lowerCase(text);
    if (word == "on" || word == "yes" || word == "true" || word == "1") return true;
    if (word == "off" || word == "no" || word == "false" || word == "0") return false;
    throw std::invalid_argument("expected on or off");
}

BoardSpec parseLevelOrBoard(std::string_view text) {
    return text.find_first_of("0123456789") == 0 ? parseBoard(text) : parseName(kLevelNames, text);
}

struct Setting {
    std::string_view key;
    std::string_view comment;
    std::string (*get)(const Settings&);
    void (*set)(Settings&, std::string_view);
};

constexpr std::array kSettings{
    Setting{"board", "beginner, intermediate, expert, or WIDTHxHEIGHTxMINES with sides from 2 to 255",
            [](const Settings& s) {
                const std::string_view level = nameOf(kLevelNames, s.board);
                return level.empty() ? notationOf(s.board) : std::string(level);
            },
            [](Settings& s, std::string_view text) { s.board = parseLevelOrBoard(text); }},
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
    Setting{"animations", "on or off", [](const Settings& s) { return switchText(s.animations); },
            [](Settings& s, std::string_view text) { s.animations = parseSwitch(text); }},
    Setting{"sound", "on or off", [](const Settings& s) { return switchText(s.sound); },
            [](Settings& s, std::string_view text) { s.sound = parseSwitch(text); }},
    Setting{"touch", "on: for a touch screen that acts as a mouse. A long press marks, and a dig/flag switch appears",
            [](const Settings& s) { return switchText(s.touch); },
            [](Settings& s, std::string_view text) { s.touch = parseSwitch(text); }},
};

/// "level", the option's name, is another name for "board".
std::string_view canonicalKey(const common::IniEntry& entry) {
    return entry.key == "level" ? std::string_view("board") : entry.key;
}

void applyEntry(const common::IniEntry& entry, ParsedSettings& parsed) {
    if (entry.key.empty()) throw std::invalid_argument("expected NAME = VALUE");
    if (entry.key == "version") {
        const auto version = engine::parseInteger<int>(entry.value);
        if (!version) throw std::invalid_argument("the version must be a whole number");
        parsed.newer = *version > kSettingsVersion;
        return;
    }
    for (const Setting& setting : kSettings) {
        if (setting.key != canonicalKey(entry)) continue;
        try {
            return setting.set(parsed.settings, entry.value);
        } catch (const std::invalid_argument& error) {
            throw std::invalid_argument(concat(entry.key, ' ', engine::inQuotes(entry.value), ": ", error.what()));
        }
    }
    throw std::invalid_argument("there is no setting " + engine::inQuotes(entry.key));
}

}  // namespace

ParsedSettings parseSettings(std::string_view file) {
    ParsedSettings parsed;
    for (const common::IniEntry& entry : common::parseIni(common::plainText(file))) {
        try {
            applyEntry(entry, parsed);
        } catch (const std::invalid_argument& error) {
            parsed.warnings.push_back(concat("line ", entry.line, ": ", error.what()));
        }
    }
    return parsed;
}

std::string defaultSettingsFile() {
    std::string text = concat(
        "# Minesweeper's settings. The menu changes them too, and keeps your comments.\n"
        "version = ",
        kSettingsVersion, '\n');
    for (const Setting& setting : kSettings) {
        text += concat("\n# ", setting.comment, '\n', setting.key, " = ", setting.get({}), '\n');
    }
    return text;
}

std::string withChangedSettings(std::string_view file, const Settings& before, const Settings& after) {
    if (parseSettings(file).newer) throw common::NewerFile();
    std::string text = common::plainText(file);
    for (const Setting& setting : kSettings) {
        if (setting.get(before) == setting.get(after)) continue;
        std::string key(setting.key);
        for (const common::IniEntry& entry : common::parseIni(text)) {
            if (canonicalKey(entry) == setting.key) key = entry.key;
        }
        text = common::withIniValue(text, key, setting.get(after));
    }
    return text;
}

}  // namespace mines
