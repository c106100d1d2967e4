#pragma once

#include <span>

#include "engine/core/strings.hpp"
#include "game/common/storage/files.hpp"
#include "game/common/storage/ini.hpp"
#include "game/common/storage/key_choices.hpp"
#include "game/common/storage/text_file.hpp"

namespace common {

/// One line of settings.ini.
template <class Settings>
struct Setting {
    std::string_view key;
    std::string_view comment;
    std::string (*get)(const Settings&);
    void (*set)(Settings&, std::string_view);  ///< throws std::invalid_argument, with the cause
    std::string_view otherKey;                 ///< that people may type instead

    bool isSetBy(const IniEntry& entry) const {
        return !entry.key.empty() && (entry.key == key || entry.key == otherKey);
    }
};

template <class Settings>
struct ParsedSettings {
    Settings settings;
    std::vector<std::string> warnings;  ///< each begins "line N: "
    bool newer = false;                 ///< written by a later release: to be read as far as we can, but not changed
};

/// A game's settings.ini: a table, from which the reading, the writing and the comments are made.
template <class Settings>
struct SettingsFormat {
    /// Throws DamagedFile if `file` isn't text at all.
    ParsedSettings<Settings> parse(std::string_view file) const {
        ParsedSettings<Settings> parsed;
        for (const IniEntry& entry : parseIni(plainText(file))) {
            try {
                apply(entry, parsed);
            } catch (const std::invalid_argument& error) {
                parsed.warnings.push_back(engine::concat("line ", entry.line, ": ", error.what()));
            }
        }
        return parsed;
    }

    /// A commented file that holds the defaults.
    std::string defaultFile() const {
        std::string text = engine::concat(
            "# ", game, "'s settings. The menu changes them too, and keeps your comments.\nversion = ", version, '\n');
        for (const auto& setting : table) {
            text += engine::concat("\n# ", setting.comment, '\n', setting.key, " = ", setting.get({}), '\n');
        }
        if (keys != nullptr)
            text += "\n# Keys are set by lines such as key-restart = x, f2. The manual lists the actions\n";
        return text;
    }

    /// `file` with only those settings changed that differ between `before` and `after`. That is what keeps options
    /// from the command line out of it. Throws NewerFile and DamagedFile.
    std::string withChanges(std::string_view file, const Settings& before, const Settings& after) const {
        if (parse(file).newer) throw NewerFile();
        std::string text = plainText(file);
        for (const auto& setting : table) {
            if (setting.get(before) == setting.get(after)) continue;
            std::string key(setting.key);
            for (const IniEntry& entry : parseIni(text)) {
                if (setting.isSetBy(entry)) key = entry.key;
            }
            text = withIniValue(text, key, setting.get(after));
        }
        return keys != nullptr ? withKeyChanges(text, before.*keys, after.*keys) : text;
    }

    std::string_view game;
    int version = 1;
    std::span<const Setting<Settings>> table;
    KeyChoices Settings::*keys = nullptr;

private:
    void apply(const IniEntry& entry, ParsedSettings<Settings>& parsed) const {
        if (entry.key.empty()) throw std::invalid_argument("expected NAME = VALUE");
        if (entry.key == "version") {
            const auto found = engine::parseInteger<int>(entry.value);
            if (!found) throw std::invalid_argument("the version must be a whole number");
            parsed.newer = *found > version;
            return;
        }
        if (keys != nullptr && takeKeyChoice(entry, parsed.settings.*keys)) return;
        for (const auto& setting : table) {
            if (!setting.isSetBy(entry)) continue;
            try {
                return setting.set(parsed.settings, entry.value);
            } catch (const std::invalid_argument& error) {
                throw std::invalid_argument(
                    engine::concat(entry.key, ' ', engine::inQuotes(entry.value), ": ", error.what()));
            }
        }
        throw std::invalid_argument("there is no setting " + engine::inQuotes(entry.key));
    }
};

inline bool parseSwitch(std::string_view text) {
    const std::string word = engine::lowerCase(text);
    if (word == "on" || word == "yes" || word == "true" || word == "1") return true;
    if (word == "off" || word == "no" || word == "false" || word == "0") return false;
    throw std::invalid_argument("expected on or off");
}

inline std::string switchText(bool on) {
    return on ? "on" : "off";
}

/// A setting that is on or off.
template <class Settings, bool Settings::*Field>
constexpr Setting<Settings> switchSetting(std::string_view key, std::string_view comment) {
    return {key, comment, [](const Settings& s) { return switchText(s.*Field); },
            [](Settings& s, std::string_view text) { s.*Field = parseSwitch(text); }};
}

}  // namespace common
