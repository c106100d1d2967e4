#include "game/minesweeper/view/pages/settings_page.hpp"

#include "game/common/ui/language_page.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/diagram.hpp"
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
    const auto setStart = [this](const StartRule& start) {
        Rules rules = settings().rules;
        rules.setStart(start);
        game_.changeRules(rules);
    };
    using enum StartRule;
    ChoiceControl speeds{{}, game_.assistant().speed(), [this](int index) { game_.assistant().setSpeed(index); }};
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
                           [this](bool on) { preferences_.set(&Settings::leftClickChords, !on); }}},
            {tr("Auto-play"), tr("The computer's moves."), speeds}};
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
        toggleItem(tr("Quiet screen"), tr("Only board, counter and clock. The buttons wait at the top."),
                   &Settings::quiet),
        toggleItem(tr("Animations"), tr("Ripples, waves and confetti."), &Settings::animations),
        toggleItem(tr("Counters"), tr("Your clicks and your pace, below the board."), &Settings::counters)};
}

std::vector<MenuItem> SettingsPage::controlItems() {
    using Encoding = std::optional<std::string>;
    const auto setEncoding = [this](const Encoding& name) { preferences_.set(&Settings::encoding, name); };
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
             common::ActionControl{[this] { openHelp(shell_.menu(), HelpTab::Mouse, theme_); }}}};
}

void SettingsPage::layOut(common::PageLayout& page) {
    constexpr int kSettingsInATab = 6;
    const common::Scale& u = page.u;
    const int gap = u(6);
    Rect room = page.begin(trLater("Settings"));
    page.addGrid(room.cutTop(u(40)), {3, 1}, gap,
                 {common::tabItem(tr("Rules"), tab_, Tab::Rules), common::tabItem(tr("Look"), tab_, Tab::Look),
                  common::tabItem(tr("Controls"), tab_, Tab::Controls)});
    room.cutTop(u(10));
    Rect side = u.upright() ? room.cutBottom(room.h * 2 / 5) : room.cutRight(room.w * 3 / 10);
    (u.upright() ? room.h : room.w) -= u(10);
    constexpr std::array kContents{&SettingsPage::ruleItems, &SettingsPage::lookItems, &SettingsPage::controlItems};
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
