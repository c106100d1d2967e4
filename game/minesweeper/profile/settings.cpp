#include "game/minesweeper/profile/settings.hpp"

#include "game/common/options.hpp"
#include "game/common/storage/encoding.hpp"
#include "game/common/storage/language_setting.hpp"
#include "game/common/storage/names.hpp"
#include "game/minesweeper/rules/notation.hpp"

namespace mines {
namespace {

using common::parseSwitch;
using common::switchSetting;
using common::switchText;
using Setting = common::Setting<Settings>;

constexpr auto kGradesOrAny = [] {
    std::array<engine::Named<std::optional<Grade>>, kGradeNames.size() + 1> names{{{std::nullopt, "any"}}};
    for (std::size_t index = 0; index < kGradeNames.size(); ++index)
        names[index + 1] = {kGradeNames[index].value, kGradeNames[index].name};
    return names;
}();

BoardSpec parseLevelOrBoard(std::string_view text) {
    return text.find_first_of("0123456789") == 0 ? parseBoard(text) : parseName(kLevelNames, text);
}

std::optional<int> parseCellSize(std::string_view text) {
    if (engine::lowerCase(text) == "fit") return std::nullopt;
    return static_cast<int>(common::parseInRange(text, Settings::kSmallestCell, Settings::kLargestCell));
}

engine::Size parseWindowSize(std::string_view text) {
    constexpr int kLargest = 16384;
    const auto [width, height] = parseSize(text);
    if (width < 1 || height < 1 || std::max(width, height) > kLargest)
        throw std::invalid_argument("each side must be from 1 to 16384");
    return {width, height};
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
    Setting{"grade", "With start = no-guess: any, easy, medium, hard or evil",
            [](const Settings& s) { return std::string(gradeNameOf(s.rules).value_or("any")); },
            [](Settings& s, std::string_view text) { s.rules.grade = parseName(kGradesOrAny, text); }},
    Setting{"guessing", "luck, fair (a forced guess never loses) or strict (and a needless one always does)",
            [](const Settings& s) { return std::string(nameOf(kGuessingNames, s.rules.guessing)); },
            [](Settings& s, std::string_view text) { s.rules.guessing = parseName(kPlayableGuessingNames, text); }},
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
    Setting{"theme",
            "dark, light, classic, contrast, bright, or the name of a sheet in ~/.local/share/minesweeper/themes",
            [](const Settings& s) { return s.theme; },
            [](Settings& s, std::string_view text) {
                if (text.empty()) throw std::invalid_argument("expected the name of a theme");
                s.theme = text;
            }},
    switchSetting<Settings, &Settings::animations>("animations", "on or off"),
    switchSetting<Settings, &Settings::sound>("sound", "on or off"),
    switchSetting<Settings, &Settings::speech>("speech", "on: read the game aloud, through speech-dispatcher"),
    switchSetting<Settings, &Settings::touch>(
        "touch", "on: for a touch screen that acts as a mouse. A long press marks, and a dig/flag switch appears"),
    Setting{"encoding",
            "For names in other programs' replays that don't declare one: auto, or such as GBK or windows-1252",
            [](const Settings& s) { return s.encoding.value_or("auto"); },
            [](Settings& s, std::string_view text) { s.encoding = parseNameEncoding(text); }},
    switchSetting<Settings, &Settings::toolSwitch>("dig-flag-switch",
                                                   "on: show the dig/flag switch and the zoom buttons for a mouse too"),
    switchSetting<Settings, &Settings::leftClickChords>("left-click-chords",
                                                        "off: a left click on a number does nothing"),
    Setting{"flag-obvious-mines",
            "on: a click on a number flags the mines that it makes obvious. Such games have best times of their own",
            [](const Settings& s) { return switchText(s.rules.obviousMines == ObviousMines::Flagged); },
            [](Settings& s, std::string_view text) {
                s.rules.obviousMines = parseSwitch(text) ? ObviousMines::Flagged : ObviousMines::Left;
            }},
    switchSetting<Settings, &Settings::dimFinished>("dim-finished",
                                                    "on: dim the numbers that have nothing left to tell"),
    switchSetting<Settings, &Settings::countDown>("count-down",
                                                  "on: the numbers of a puzzle show the mines that they still lack"),
    switchSetting<Settings, &Settings::quiet>(
        "quiet", "on: only the board, the counter and the clock, until the pointer goes to the top"),
    Setting{"cell-size", "fit, or a size from 4 to 240. Zooming sets it",
            [](const Settings& s) { return s.cellSize ? std::to_string(*s.cellSize) : "fit"; },
            [](Settings& s, std::string_view text) { s.cellSize = parseCellSize(text); }},
    switchSetting<Settings, &Settings::windowed>("windowed", "on: start in a window"),
    Setting{"window-size", "WIDTHxHEIGHT. It is kept as you leave it",
            [](const Settings& s) { return engine::concat(s.windowSize.w, 'x', s.windowSize.h); },
            [](Settings& s, std::string_view text) { s.windowSize = parseWindowSize(text); }},
    switchSetting<Settings, &Settings::counters>(
        "counters", "on: show speed figures below the board, such as clicks, 3BV/s and efficiency"),
    switchSetting<Settings, &Settings::welcome>("welcome", "on: offer the tutorial below the board"),
    Setting{"custom-board", "WIDTHxHEIGHTxMINES: the custom board that you last chose",
            [](const Settings& s) { return notationOf(s.customBoard); },
            [](Settings& s, std::string_view text) { s.customBoard = parseBoard(text); }},
    Setting{"player", "Your name, for the replays that you export. It may stay empty",
            [](const Settings& s) { return s.player; },
            [](Settings& s, std::string_view text) { s.player = common::readableName(text); }, "name"},
    Setting{"long-press", "How long a finger must stay to flag a cell, from 100 to 3000 milliseconds",
            [](const Settings& s) { return std::to_string(s.longPress.count()); },
            [](Settings& s, std::string_view text) {
                s.longPress = engine::Millis{
                    common::parseInRange(text, Settings::kShortestPress.count(), Settings::kLongestPress.count())};
            }},
    switchSetting<Settings, &Settings::showsClock>("clock", "off: show the time only once the game is over"),
    switchSetting<Settings, &Settings::largeText>("large-text", "on: larger text and buttons, as far as they fit"),
    switchSetting<Settings, &Settings::cursorWraps>("wrap-cursor",
                                                    "on: at an edge, the cursor goes on from the opposite one"),
    common::languageSetting<Settings>(),
};

}  // namespace

std::optional<std::string> parseNameEncoding(std::string_view text) {
    if (engine::lowerCase(engine::trimmed(text)) == "auto") return std::nullopt;
    return common::parseEncoding(text);
}

constinit const common::SettingsFormat<Settings> kSettingsFormat{"Minesweeper", 1, kSettings, &Settings::keys};

}  // namespace mines
