#include "game/minesweeper/view/menus/menus.hpp"

#include "engine/canvas.hpp"
#include "game/common/ui/key_map.hpp"
#include "game/minesweeper/rules/notation.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/menus/help_page.hpp"
#include "game/minesweeper/view/menus/statistics_page.hpp"

namespace mines {

using common::ActionControl;
using common::MenuItem;
using common::MenuPage;

void Menus::openMain() {
    menu_.open([this] { return mainPage(); });
}

void Menus::openLevels() {
    menu_.open([this] { return levelPage(); });
}

void Menus::openHelp() {
    mines::openHelp(menu_, HelpTopic::Game);
}

void Menus::openCustom() {
    custom_ = session_.board().setup().board;
    menu_.open([this] { return customPage(); });
}

void Menus::openAppearance() {
    themeNames_ = themes_.names();
    menu_.open([this] { return appearancePage(); });
}

void Menus::openStatistics() {
    category_ = Category::of(session_.board().setup());
    tallies_.reset();
    menu_.open([this] {
        return tallies_ ? statisticsPage(*tallies_, category_, [this] { openReplays(); })
                        : MenuPage{trLater("Statistics")};
    });
    profile_.loadStatistics([this](Tallies tallies) {
        tallies.try_emplace(category_);
        tallies_ = std::move(tallies);
        menu_.refresh();
    });
}

void Menus::openReplays() {
    replays_.setBest(tallies_->at(category_).best);
    menu_.open([this] { return replays_.page(); });
    reloadReplays();
}

void Menus::reloadReplays() {
    if (!menu_.isOpen()) return;
    profile_.listReplays([this](std::vector<GameRecord> latest, std::vector<GameRecord> starred) {
        replays_.setOthers(std::move(latest), std::move(starred));
        menu_.refresh();
    });
}

void Menus::editRules(const std::function<void(Rules&)>& change) {
    Rules rules = preferences_.get().rules;
    change(rules);
    host_.changeRules(rules);
}

void Menus::startGame(Category category) {
    // Choosing what is being played already shouldn't throw the game away.
    const bool playing = category == Category::of(session_.board().setup()) && !session_.board().isOver();
    preferences_.edit([&](Settings& settings) {
        settings.board = category.board;
        settings.rules.start = category.start;
    });
    if (playing) return menu_.close();
    host_.run(Command::Restart);
}

MenuItem Menus::commandItem(Command command, std::string detail, std::string_view label) {
    return common::commandItem({label.empty() ? labelOf(command) : label, keyOf(command)}, std::move(detail),
                               host_.canRun(command), [this, command] { host_.run(command); });
}

MenuItem Menus::toggleItem(std::string label, std::string detail, bool Settings::*field) {
    const auto set = [this, field](bool on) { preferences_.edit([&](Settings& settings) { settings.*field = on; }); };
    return {std::move(label), std::move(detail), common::ToggleControl{preferences_.get().*field, set}};
}

std::vector<MenuItem> Menus::startItems(const std::function<void(StartRule)>& choose, StartRule chosen) {
    std::vector<MenuItem> items;
    for (const auto& rule : kStartNames) {
        const StartRule start = rule.value;
        items.push_back(
            {titleOf(start), explanationOf(start), common::RadioControl{start == chosen, [=] { choose(start); }}});
    }
    return items;
}

MenuPage Menus::mainPage() {
    const Settings& settings = preferences_.get();
    const auto open = [this](void (Menus::*page)(), std::string key = {}) {
        return ActionControl{[this, page] { (this->*page)(); }, std::move(key)};
    };
    return {trLater("Minesweeper"),
            {{commandItem(Command::Restart, titleOf(settings.board, settings.rules.start), tr("New game")),
              commandItem(Command::Retry, tr("The same mines again, as practice."), tr("Retry this board")),
              commandItem(Command::Undo, tr("Takes back a move, or a restart.")),
              {tr("Level"), tr("Beginner, intermediate or expert."),
               open(&Menus::openLevels, std::string(keyOf(Command::ChooseGame)))},
              {tr("Custom board"), tr("Up to 255 by 255."), open(&Menus::openCustom)},
              {tr("Rules"), tr("The first click, flags and question marks."),
               ActionControl{[this] { menu_.open([this] { return rulesPage(); }); }}},
              {tr("Solver"), tr("Hints, the odds, and auto-play."),
               ActionControl{[this] { menu_.open([this] { return solverPage(); }); }}}},
             {{tr("Appearance"), tr("Theme, animations and sound."), open(&Menus::openAppearance)},
              toggleItem(tr("Touch mode"), tr("A long press marks; adds a dig/flag switch."), &Settings::touch),
              {tr("Statistics"), tr("Best times, win rate, streaks and replays."),
               open(&Menus::openStatistics, std::string(keyOf(Command::Statistics)))},
              {tr("How to play"), tr("The rules and all the controls."),
               open(&Menus::openHelp, std::string(keyOf(Command::Help)))},
              commandItem(Command::Fullscreen, tr("Or back to a window.")),
              commandItem(Command::Quit, tr("A game in progress is kept."))}}};
}

MenuPage Menus::levelPage() {
    const Category current = Category::of(session_.board().setup());
    std::vector<MenuItem> levels;
    for (const auto& level : kLevelNames) {
        const BoardSpec board = level.value;
        levels.push_back({titleOf(board),
                          trn("{width} × {height}, {n} mine", "{width} × {height}, {n} mines", board.mines,
                              {{"width", board.width}, {"height", board.height}}),
                          common::RadioControl{board == current.board,
                                               [=, this] {
                                                   startGame({board, current.start});
                                               },
                                               std::to_string(levels.size() + 1)}});
    }
    const bool custom = nameOf(kLevelNames, current.board).empty();
    levels.push_back({tr("Custom board"), custom ? titleOf(current.board) : tr("Up to 255 by 255"),
                      common::RadioControl{custom, [this] { openCustom(); }}});
    const auto choose = [=, this](StartRule start) { startGame({current.board, start}); };
    return {
        trLater("Level and start"), {levels, startItems(choose, current.start)}, tr("Choosing one starts a new game.")};
}

MenuPage Menus::customPage() {
    const int cells = custom_.size().area();
    // The wish for more mines than fit is kept, since a side passes through small values as it is typed.
    const BoardSpec board{custom_.width, custom_.height, std::min(custom_.mines, cells - 1)};
    const auto number = [&](std::string label, int BoardSpec::*field, int least, int most) {
        return MenuItem{
            std::move(label), tr("{least} to {most}", {{"least", least}, {"most", most}}),
            common::NumberControl{board.*field, least, most, [this, field](int value) { custom_.*field = value; }}};
    };
    const auto play = [this, board] {
        preferences_.edit([&](Settings& settings) { settings.board = board; });
        host_.run(Command::Restart);
    };
    return {trLater("Custom board"),
            {{number(tr("Width"), &BoardSpec::width, BoardSpec::kMinSide, BoardSpec::kMaxSide),
              number(tr("Height"), &BoardSpec::height, BoardSpec::kMinSide, BoardSpec::kMaxSide),
              number(tr("Mines"), &BoardSpec::mines, 1, cells - 1),
              {tr("Play this board"),
               tr("{percent}% of the cells are mines. Beginner has 12%, expert 21%.",
                  {{"percent", engine::fixed(100.0 * board.mines / cells, 1)}}),
               ActionControl{play}}}},
            tr("Drag, step, or type a number.")};
}

MenuPage Menus::rulesPage() {
    const Rules rules = preferences_.get().rules;
    const auto chooseStart = [this](StartRule start) { editRules([&](Rules& edited) { edited.start = start; }); };
    const auto protect = [this](bool on) {
        editRules([&](Rules& edited) { edited.flags = on ? Flags::Protected : Flags::Openable; });
    };
    const auto question = [this](bool on) {
        editRules([&](Rules& edited) { edited.questionMarks = on ? QuestionMarks::On : QuestionMarks::Off; });
    };
    return {trLater("Rules"),
            {startItems(chooseStart, rules.start),
             {{tr("Protect flags"), tr("A flag can't be opened, and stops a chain."),
               common::ToggleControl{rules.flags == Flags::Protected, protect}},
              {tr("Question marks"), tr("Marking a flag makes it a question mark."),
               common::ToggleControl{rules.questionMarks == QuestionMarks::On, question}}}},
            rules == session_.board().setup().rules ? "" : tr("These rules apply from the next game.")};
}

MenuPage Menus::solverPage() {
    common::ChoiceControl speeds{{}, assistant_.speed(), [this](int index) { assistant_.setSpeed(index); }};
    for (const int speed : Assistant::kSpeeds) speeds.names.push_back(tr("{speed} a second", {{"speed", speed}}));
    return {trLater("Solver"),
            {{commandItem(Command::Hint, tr("The easiest deduction, and why it holds.")),
              commandItem(Command::Odds, tr("Each cell's exact chance of being a mine."),
                          assistant_.showsOdds() ? tr("Hide the odds") : tr("Show the odds")),
              commandItem(Command::AutoPlay, tr("It plays on from here."),
                          assistant_.isAutoPlaying() ? tr("Stop the computer") : tr("Let the computer play")),
              {tr("Speed"), tr("The computer's moves."), speeds}}},
            tr("Any of these makes the game practice.")};
}

MenuPage Menus::appearancePage() {
    const auto current = std::find(themeNames_.begin(), themeNames_.end(), engine::lowerCase(preferences_.get().theme));
    common::ChoiceControl themes{
        themeNames_, current == themeNames_.end() ? 0 : static_cast<int>(current - themeNames_.begin()),
        [this](int index) { preferences_.edit([&](Settings& settings) { settings.theme = themeNames_[index]; }); }};
    for (std::string& name : themes.names) name = ThemeLibrary::titleOf(name);
    const auto preview = [theme = themes_.load(themeNames_[themes.chosen])](
                             engine::Canvas& canvas, const common::Style& style, engine::Rect area) {
        constexpr std::array kOthers{Tile::Covered, Tile::Flag, Tile::Question, Tile::Pressed,
                                     Tile::Blank,   Tile::Mine, Tile::Exploded, Tile::WrongFlag};
        const int side = style.scale(52);
        area = area.centred({8 * side, 2 * side});
        for (int i = 0; i < 8; ++i) {
            engine::Rect column = area.cutLeft(side);
            canvas.sprite(theme.sheet(), static_cast<int>(numberTile(i + 1)), column.cutTop(side));
            canvas.sprite(theme.sheet(), static_cast<int>(kOthers[i]), column);
        }
    };
    return {trLater("Appearance"),
            {{{tr("Theme"), tr("Add your own: see the manual."), themes},
              toggleItem(tr("Animations"), tr("Ripples, waves and confetti."), &Settings::animations),
              toggleItem(tr("Sound"), tr("Clicks, explosions and a fanfare."), &Settings::sound)}},
            "",
            preview};
}

}  // namespace mines
