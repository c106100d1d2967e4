#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/language_page.hpp"
#include "game/common/ui/menu_items.hpp"
#include "game/common/ui/widgets.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/diagram.hpp"
#include "game/minesweeper/view/pages/help_page.hpp"
#include "game/minesweeper/view/pages/menus.hpp"

// All options, in three tabs.
namespace mines {
namespace {

using common::choiceAmong;
using common::ChoiceControl;
using common::MenuItem;
using common::ToggleControl;
using engine::Rect;

constexpr int kSettingsInATab = 6;

struct SettingsLayout {
    SettingsLayout(Rect room, const common::Scale& u) {
        const int gap = u(6);
        items = common::gridOf(room.cutTop(u(40)), {3, 1}, gap);
        room.cutTop(u(10));
        preview = u.upright() ? room.cutBottom(room.h * 2 / 5) : room.cutRight(room.w * 3 / 10);
        if (u.upright()) {
            room.cutBottom(u(10));
        } else {
            room.cutRight(u(10));
        }
        common::append(items, common::gridOf(room, {1, kSettingsInATab}, gap));
        const Rect buttons = preview.cutBottom(u(u.upright() ? 46 : 98));
        common::append(items, common::gridOf(buttons, u.upright() ? engine::Size{2, 1} : engine::Size{1, 2}, gap));
        preview.cutBottom(u(8));
    }

    std::vector<Rect> items;
    Rect preview;
};

Diagram sampleBoard(bool dimsFinished) {
    Diagram sample{"001F###/0122?##/01F1###/0112###/0001F##/0001###/0001###", 40, true};
    if (dimsFinished) sample.isDimmed = [](Cell cell) { return cell.x < 3 && cell != Cell{2, 2}; };
    return sample;
}

}  // namespace

MenuItem Menus::toggleItem(std::string label, std::string detail, bool Settings::*field) {
    const auto set = [this, field](bool on) {
        context_.preferences.edit([&](Settings& edited) { edited.*field = on; });
    };
    return {std::move(label), std::move(detail), ToggleControl{settings().*field, set}};
}

std::vector<MenuItem> Menus::ruleItems() {
    const auto toggle = [this]<class Rule>(Rule Rules::*field, Rule on, Rule off) {
        return ToggleControl{settings().rules.*field == on, [=, this](bool chosen) {
                                 Rules rules = settings().rules;
                                 rules.*field = chosen ? on : off;
                                 host_.changeRules(rules);
                             }};
    };
    const auto setStart = [this](const StartRule& start) {
        Rules rules = settings().rules;
        rules.setStart(start);
        host_.changeRules(rules);
    };
    using enum StartRule;
    ChoiceControl speeds{{}, assistant_.speed(), [this](int index) { assistant_.setSpeed(index); }};
    for (const int speed : Assistant::kSpeeds) speeds.names.push_back(tr("{speed} a second", {{"speed", speed}}));
    return {{tr("First click"), tr("From the next game."),
             choiceAmong<StartRule>(
                 {Luck, Safe, Opening, NoGuess}, settings().rules.start,
                 [](const StartRule& start) { return titleOf(start); }, setStart)},
            {tr("Protect flags"), tr("A flag can't be opened, and stops a chain."),
             toggle(&Rules::flags, Flags::Protected, Flags::Openable)},
            {tr("Question marks"), tr("Marking a flag makes it a question mark."),
             toggle(&Rules::questionMarks, QuestionMarks::On, QuestionMarks::Off)},
            {tr("Flag obvious mines"), tr("By a click on their number, from the next game. Listed apart."),
             toggle(&Rules::obviousMines, ObviousMines::Flagged, ObviousMines::Left)},
            {tr("No chord by left click"), tr("The middle button, or both, still chord."),
             ToggleControl{!settings().leftClickChords,
                           [this](bool on) {
                               context_.preferences.edit([&](Settings& edited) { edited.leftClickChords = !on; });
                           }}},
            {tr("Auto-play"), tr("The computer's moves."), speeds}};
}

std::vector<MenuItem> Menus::lookItems() {
    using CellSize = std::optional<int>;
    const auto setTheme = [this](const std::string& name) {
        context_.preferences.edit([&](Settings& edited) { edited.theme = name; });
    };
    const auto setSize = [this](const CellSize& size) {
        context_.preferences.edit([&](Settings& edited) { edited.cellSize = size; });
    };
    const auto sizeName = [](const CellSize& size) { return size ? std::to_string(*size) : tr("Fit the window"); };
    const std::string chosen = engine::lowerCase(settings().theme);
    const std::string theme = std::ranges::count(themeNames_, chosen) > 0 ? chosen : themeNames_[0];
    return {
        {tr("Theme"), tr("Add your own: see the manual."),
         choiceAmong<std::string>(
             themeNames_, theme, [](const std::string& name) { return ThemeLibrary::titleOf(name); }, setTheme)},
        {tr("Cell size"), tr("Zooming sets it too."),
         choiceAmong<CellSize>({std::nullopt, 16, 20, 24, 28, 32, 40, 48, 64}, settings().cellSize, sizeName, setSize)},
        toggleItem(tr("Dim finished numbers"), tr("Those with all their flags, and nothing left to open."),
                   &Settings::dimFinished),
        toggleItem(tr("Quiet screen"), tr("Only board, counter and clock. The buttons wait at the top."),
                   &Settings::quiet),
        toggleItem(tr("Animations"), tr("Ripples, waves and confetti."), &Settings::animations),
        toggleItem(tr("Counters"), tr("Your clicks and your pace, below the board."), &Settings::counters)};
}

std::vector<MenuItem> Menus::controlItems() {
    using Encoding = std::optional<std::string>;
    const auto setEncoding = [this](const Encoding& name) {
        context_.preferences.edit([&](Settings& edited) { edited.encoding = name; });
    };
    const auto encodingName = [](const Encoding& name) { return name.value_or(tr("Likeliest")); };

    return {toggleItem(tr("Touch mode"), tr("For a touch screen that acts as a mouse: a long press marks."),
                       &Settings::touch),
            toggleItem(tr("Dig/flag switch"), tr("Beside the board, with zoom buttons, for a mouse too."),
                       &Settings::toolSwitch),
            toggleItem(tr("Sound"), tr("Clicks, explosions and a fanfare."), &Settings::sound),
            {tr("Names in replays"), tr("Where a file doesn't say."),
             choiceAmong<Encoding>({std::nullopt, "UTF-8", "GBK", "Windows-1252", "Windows-1251", "Shift_JIS"},
                                   settings().encoding, encodingName, setEncoding)},
            toggleItem(tr("Start in a window"), tr("It keeps the size that you give it."), &Settings::windowed),
            {tr("All the controls"), tr("Mouse, touch, keyboard and gamepad."),
             common::ActionControl{[this] { mines::openHelp(menu_, HelpTopic::Mouse, context_.theme); }}}};
}

common::MenuPage Menus::settingsPage() {
    const auto tab = [this](std::string label, SettingsTab which) {
        return MenuItem{std::move(label), "",
                        common::RadioControl{settingsTab_ == which, [this, which] { settingsTab_ = which; }},
                        common::ItemShape::Button};
    };
    std::vector items{tab(tr("Rules"), SettingsTab::Rules), tab(tr("Look"), SettingsTab::Look),
                      tab(tr("Controls"), SettingsTab::Controls)};
    constexpr std::array kContents{&Menus::ruleItems, &Menus::lookItems, &Menus::controlItems};
    for (MenuItem& item : (this->*kContents[static_cast<int>(settingsTab_)])()) items.push_back(std::move(item));
    const auto keepLanguage = [this](const std::string& choice) {
        context_.preferences.edit([&](Settings& edited) { edited.language = choice; });
    };
    items.push_back(common::buttonItem(tr("Language"), [=, this] { openLanguagePage(context_.shell, keepLanguage); }));
    items.push_back(
        {tr("Back to the board"), "", common::ActionControl{[this] { menu_.close(); }}, common::ItemShape::MainButton});

    const auto preview = [board = painterOf(context_.theme, sampleBoard(settings().dimFinished))](
                             engine::Canvas& canvas, const common::Style& style, Rect room) {
        board(canvas, style, SettingsLayout(room, style.scale).preview);
    };
    return {.title = trLater("Settings"),
            .columns = {items},
            .panel = preview,
            .arrange = [](Rect room, const common::Scale& u) { return SettingsLayout(room, u).items; }};
}

}  // namespace mines
