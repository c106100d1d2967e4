#include "game/minesweeper/view/pages/settings_page.hpp"

#include "game/common/ui/keys_page.hpp"
#include "game/common/ui/language_page.hpp"
#include "game/common/ui/name_editor.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/diagram.hpp"
#include "game/minesweeper/view/commands.hpp"
#include "game/minesweeper/view/pages/help_topics.hpp"

namespace mines {
namespace {

using common::choiceAmong;
using common::ChoiceControl;
using common::MenuItem;
using common::ToggleControl;
using engine::Rect;

Diagram sampleBoard(bool dimsFinished) {
    Diagram sample{"001F###/0122?##/01F1###/0112###/0001F##/0001###/0001###", 40, true};
    if (dimsFinished) sample.isDimmed = [](Cell cell) { return cell.x < 3 && cell != Cell{2, 2}; };
    return sample;
}

}  // namespace

MenuItem SettingsPage::toggleItem(std::string label, std::string detail, bool Settings::*field) {
    const auto set = [this, field](bool on) { preferences_.set(field, on); };
    return {std::move(label), std::move(detail), ToggleControl{settings().*field, set}};
}

std::vector<MenuItem> SettingsPage::ruleItems() {
    const auto toggle = [this]<class Rule>(Rule Rules::*field, Rule on, Rule off) {
        return ToggleControl{settings().rules.*field == on, [=, this](bool chosen) {
                                 Rules rules = settings().rules;
                                 rules.*field = chosen ? on : off;
                                 game_.changeRules(rules);
                             }};
    };
    return {{tr("Protect flags"), tr("Nothing can open a flagged cell."),
             toggle(&Rules::flags, Flags::Protected, Flags::Openable)},
            {tr("Question marks"), tr("A right click on a flag makes it a question mark."),
             toggle(&Rules::questionMarks, QuestionMarks::On, QuestionMarks::Off)},
            {tr("Flag obvious mines"), tr("Click a number to flag its mines. Begins next game; separate best times."),
             toggle(&Rules::obviousMines, ObviousMines::Flagged, ObviousMines::Left)}};
}

std::vector<MenuItem> SettingsPage::lookItems() {
    using CellSize = std::optional<int>;
    const auto setTheme = [this](const std::string& name) { preferences_.set(&Settings::theme, name); };
    const auto setSize = [this](const CellSize& size) { preferences_.set(&Settings::cellSize, size); };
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
        toggleItem(tr("Board only"), tr("Hides the buttons until you point above the board."), &Settings::quiet),
        toggleItem(tr("Animations"), tr("Ripples, waves and confetti."), &Settings::animations),
        toggleItem(tr("Sound"), tr("Clicks, explosions and a fanfare."), &Settings::sound)};
}

std::vector<MenuItem> SettingsPage::controlItems() {
    return {toggleItem(tr("Touch mode"), tr("Turn it on if tap and hold doesn't place a flag."), &Settings::touch),
            toggleItem(tr("Dig and Flag buttons"), tr("Always show them beside the board, with the zoom buttons."),
                       &Settings::toolSwitch),
            toggleItem(tr("Click a number to open around it"),
                       tr("When it has all its flags. The middle button always does."), &Settings::leftClickChords),
            {tr("All the controls"), tr("Mouse, touch, keyboard and gamepad."),
             common::ActionControl{[this] { openHelp(shell_.menu(), HelpTab::Mouse, theme_); }}}};
}

std::vector<MenuItem> SettingsPage::comfortItems() {
    using engine::Millis;
    const auto setKeys = [this](const common::KeyChoices& keys) { preferences_.set(&Settings::keys, keys); };
    const auto setPress = [this](const Millis& time) { preferences_.set(&Settings::longPress, time); };
    return {
        common::keysItem(shell_, {keyPlan, [this] { return settings().keys; }, setKeys}),
        toggleItem(tr("Larger text"), tr("As far as it fits the screen."), &Settings::largeText),
        toggleItem(tr("Clock"), tr("If it is off, the time shows only at the end."), &Settings::showsClock),
        {tr("Tap and hold"), tr("How long it takes to flag."),
         choiceAmong<Millis>(
             {Millis{150}, Millis{250}, Millis{350}, Millis{500}, Millis{750}, Millis{1000}, Millis{1500}},
             settings().longPress, [](const Millis& time) { return durationText(time); }, setPress)},
        toggleItem(tr("Wrap the cursor"), tr("At an edge, it goes on from the opposite one."), &Settings::cursorWraps),
        toggleItem(tr("Speech"), tr("Reads the game aloud."), &Settings::speech)};
}

std::vector<MenuItem> SettingsPage::otherItems() {
    using Encoding = std::optional<std::string>;
    const auto setEncoding = [this](const Encoding& name) { preferences_.set(&Settings::encoding, name); };
    const auto encodingName = [](const Encoding& name) { return name.value_or(tr("Automatic")); };
    ChoiceControl speeds{{}, game_.assistant().speed(), [this](int index) { game_.assistant().setSpeed(index); }};
    for (const int speed : Assistant::kSpeeds)
        speeds.names.push_back(trn("{n} move a second", "{n} moves a second", speed));
    MenuItem fullscreen = shell_.fullscreenItem();
    fullscreen.shape = common::ItemShape::Row;
    fullscreen.detail = tr("Switch between the full screen and a window now.");
    const auto editName = [this] {
        constexpr int kLongestName = 24;
        shell_.push<common::NameEditor>(shell_, settings().player, kLongestName, [this](std::string_view typed) {
            preferences_.set(&Settings::player, std::string(engine::trimmed(typed)));
        });
    };
    const std::string& player = settings().player;
    return {toggleItem(tr("Speed figures"), tr("For speed players: clicks, 3BV/s and more, below the board."),
                       &Settings::counters),
            {tr("Auto-play"), tr("How fast the computer plays."), speeds},
            fullscreen,
            toggleItem(tr("Start in a window"), tr("It keeps the size that you give it."), &Settings::windowed),
            {tr("Text encoding"), tr("For garbled names in imported replays."),
             choiceAmong<Encoding>({std::nullopt, "UTF-8", "GBK", "Windows-1252", "Windows-1251", "Shift_JIS"},
                                   settings().encoding, encodingName, setEncoding)},
            {tr("Your name"), player.empty() ? tr("For the replays that you export.") : player,
             common::ActionControl{editName}}};
}

void SettingsPage::layOut(common::PageLayout& page) {
    constexpr int kSettingsInATab = 6;
    const common::Scale& u = page.u;
    const int gap = u(6);
    Rect room = page.begin(trLater("Settings"));
    page.addGrid(
        room.cutTop(u(u.upright() ? 86 : 40)), u.upright() ? engine::Size{3, 2} : engine::Size{5, 1}, gap,
        {common::tabItem(tr("Rules"), tab_, Tab::Rules), common::tabItem(tr("Look and sound"), tab_, Tab::Look),
         common::tabItem(tr("Controls"), tab_, Tab::Controls), common::tabItem(tr("Comfort"), tab_, Tab::Comfort),
         common::tabItem(tr("Other"), tab_, Tab::Other)});
    room.cutTop(u(10));
    Rect side = u.upright() ? room.cutBottom(room.h * 2 / 5) : room.cutRight(room.w * 3 / 10);
    (u.upright() ? room.h : room.w) -= u(10);
    constexpr std::array kContents{&SettingsPage::ruleItems, &SettingsPage::lookItems, &SettingsPage::controlItems,
                                   &SettingsPage::comfortItems, &SettingsPage::otherItems};
    page.addGrid(room, {1, kSettingsInATab}, gap, (this->*kContents[static_cast<int>(tab_)])());

    const auto keepLanguage = [this](const std::string& choice) { preferences_.set(&Settings::language, choice); };
    page.addGrid(side.cutBottom(u(u.upright() ? 46 : 98)), u.upright() ? engine::Size{2, 1} : engine::Size{1, 2}, gap,
                 {common::buttonItem(tr("Language"),
                                     [=, this] { shell_.menu().open<common::LanguagePage>(shell_, keepLanguage); }),
                  common::mainItem(tr("Back to the board"), [this] { shell_.menu().close(); })});
    side.cutBottom(u(8));
    page.paint(side, painterOf(theme_, sampleBoard(settings().dimFinished)));
}

}  // namespace mines
