#include "game/minesweeper/view/pages/level_pages.hpp"

#include "game/minesweeper/rules/notation.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/diagram.hpp"
#include "game/minesweeper/view/commands.hpp"
#include "game/minesweeper/view/pages/size_page.hpp"

namespace mines {
namespace {

using common::ItemShape;
using engine::Rect;

/// The board's shape in small, with about its share of mines.
common::Painter shapeOf(const Theme& theme, const BoardSpec& board, double largestCell) {
    constexpr int kMostCells = 30;
    const int longest = std::max({board.width, board.height, kMostCells});
    const engine::Size shown{std::max(1, board.width * kMostCells / longest),
                             std::max(1, board.height * kMostCells / longest)};
    engine::Random random(1);
    std::string rows;
    forEachPoint(shown, [&](Cell cell) {
        if (cell.x == 0 && cell.y > 0) rows += '/';
        rows += random.below(board.size().area()) < board.mines ? 'F' : '#';
    });
    return painterOf(theme, {rows, largestCell, true});
}

std::string sizeTextOf(const BoardSpec& board) {
    return trn("{width} × {height}, {n} mine", "{width} × {height}, {n} mines", board.mines,
               {{"width", board.width}, {"height", board.height}});
}

struct LuckAnswer {
    StartRule start;
    Guessing guessing;
};

/// From the most to none.
constexpr auto kLucks = std::to_array<LuckAnswer>({{StartRule::Luck, Guessing::Luck},
                                                   {StartRule::Safe, Guessing::Luck},
                                                   {StartRule::Opening, Guessing::Luck},
                                                   {StartRule::Luck, Guessing::Fair},
                                                   {StartRule::NoGuess, Guessing::Luck}});

common::ChoiceControl gradeChoice(Rules& rules) {
    using AnyGrade = std::optional<Grade>;
    return common::choiceAmong<AnyGrade>(
        {std::nullopt, Grade::Easy, Grade::Medium, Grade::Hard, Grade::Evil}, rules.grade,
        [](const AnyGrade& grade) { return grade ? shortTitleOf(*grade) : tr("Any difficulty"); },
        [&rules](const AnyGrade& grade) { rules.setGrade(grade); });
}

/// Any first click with any rule for guesses. It changes the draft of the page beneath it.
class MixturePage final : public common::Page {
public:
    MixturePage(GameInPlay& game, Setup& draft) : game_(game), draft_(draft) {}

    void layOut(common::PageLayout& page) override {
        using enum StartRule;
        const common::Scale& u = page.u;
        Rules& rules = draft_.rules;
        std::vector<common::MenuItem> items{
            {tr("First click"), "",
             common::choiceAmong<StartRule>(
                 {Luck, Safe, Opening, NoGuess}, rules.start, [](const StartRule& start) { return titleOf(start); },
                 [&rules](const StartRule& start) { rules.setStart(start); })},
            {tr("Guesses"), "",
             common::choiceAmong<Guessing>(
                 {Guessing::Luck, Guessing::Fair, Guessing::Strict}, rules.guessing,
                 [](const Guessing& guessing) { return titleOf(guessing); },
                 [&rules](const Guessing& guessing) { rules.guessing = guessing; })}};
        if (rules.start == NoGuess) items.push_back({tr("Difficulty"), "", gradeChoice(rules)});

        Rect room = page.begin(trLater("Mix your own rules"));
        page.addGrid(room.cutTop(u(180)), {1, 3}, u(6), items);
        page.add(room.cutBottom(u(46)), common::mainItem(tr("Play"), [this] { game_.choose(Category::of(draft_)); }));
        room = room.inset(0, u(8));
        page.panel(room);
        page.paragraph(room.inset(u(14), u(8)), explanationOf(rules), {u(16), page.palette.text});
    }

private:
    GameInPlay& game_;
    Setup& draft_;
};

class CustomPage final : public common::Page {
public:
    CustomPage(GameInPlay& game, const Setup& draft, const Theme& theme) : game_(game), theme_(theme), draft_(draft) {
        draft_.board.width = std::max(draft.board.width, BoardSpec::kMinSide);  // a game from a replay may be narrower
        draft_.board.height = std::max(draft.board.height, BoardSpec::kMinSide);
    }

    void layOut(common::PageLayout& page) override {
        const common::Scale& u = page.u;
        const int cells = draft_.board.size().area();
        const BoardSpec board{draft_.board.width, draft_.board.height, std::clamp(draft_.board.mines, 1, cells - 1)};
        Rect room = page.begin(trLater("Custom board"), tr("Drag, step, or type a number."));
        page.addGrid(room.cutTop(u(168)), {1, 3}, u(6), sizeItems(draft_.board, 1, cells - 1));
        page.add(room.cutBottom(u(46)), common::mainItem(tr("Play this board"), [this, board] {
                     game_.choose(Category::of({board, draft_.rules}));
                 }));
        room = room.inset(0, u(8));
        page.panel(room);
        room = room.inset(u(10));
        page.paragraph(u.upright() ? room.cutBottom(u(44)) : room.cutRight(room.w * 2 / 5),
                       tr("{percent}% of the cells are mines. Beginner has 12%, expert 21%.",
                          {{"percent", common::decimalText(100.0 * board.mines / cells, 1)}}),
                       {u(15), page.palette.text});
        page.paint(room, shapeOf(theme_, board, 44));
    }

private:
    GameInPlay& game_;
    const Theme& theme_;
    Setup draft_;
};

}  // namespace

LevelPage::LevelPage(GameInPlay& game, const Settings& settings, common::Menu& menu, const Theme& theme)
    : game_(game), menu_(menu), theme_(theme), draft_{settings.board, settings.rules}, custom_(settings.customBoard) {
    if (nameOf(kLevelNames, draft_.board).empty()) custom_ = draft_.board;
}

bool LevelPage::takeKey(const engine::KeyEvent& event) {
    if (common::Menu::keeps(event)) return false;
    const auto level = levelOf(gameKeys().commandFor(event).value_or(Command::Menu));
    draft_.board = level.value_or(draft_.board);
    return level.has_value();
}

std::vector<common::MenuItem> LevelPage::levelItems() {
    std::vector<common::MenuItem> items;
    for (const Command command : {Command::Beginner, Command::Intermediate, Command::Expert}) {
        const BoardSpec board = *levelOf(command);
        items.push_back({titleOf(board), sizeTextOf(board),
                         common::RadioControl{board == draft_.board, [this, board] { draft_.board = board; },
                                              gameKeys().faceOf(command).key},
                         ItemShape::Card, shapeOf(theme_, board, 10)});
    }
    const bool custom = nameOf(kLevelNames, draft_.board).empty();
    const auto choose = [this] { menu_.open<CustomPage>(game_, Setup{custom_, draft_.rules}, theme_); };
    items.push_back({tr("Custom board"), sizeTextOf(custom_), common::RadioControl{custom, choose}, ItemShape::Card,
                     painterOf(theme_, {"#?#/?#?", 28, true})});
    return items;
}

void LevelPage::addLuck(common::PageLayout& page, Rect area) {
    const common::Scale& u = page.u;
    Rules& rules = draft_.rules;
    const Rect heading = area.cutTop(u(30));
    page.line(heading, tr("How much luck?"), {u(18), page.palette.text, engine::Weight::Bold});
    if ((rules.start != StartRule::Luck && rules.guessing != Guessing::Luck) || rules.guessing == Guessing::Strict)
        page.line(heading, tr("You have mixed your own rules"),
                  {u(14), page.palette.muted, engine::Weight::Regular, engine::Align::Right});
    std::vector<common::MenuItem> answers;
    for (const LuckAnswer& luck : kLucks) {
        const auto choose = [&rules, luck] {
            rules.setStart(luck.start);
            rules.guessing = luck.guessing;
        };
        answers.push_back({titleOf(Rules{.start = luck.start, .guessing = luck.guessing}), "",
                           common::RadioControl{rules.start == luck.start && rules.guessing == luck.guessing, choose},
                           ItemShape::Button});
    }
    page.addGrid(area.cutTop(u(u.upright() ? 98 : 46)),
                 u.upright() ? engine::Size{3, 2} : engine::Size{kLucks.size(), 1}, u(6), answers);
    area.cutTop(u(6));
    page.panel(area);
    area = area.inset(u(14), u(8));
    if (rules.start == StartRule::NoGuess) {
        const Rect place = u.upright() ? area.cutBottom(u(46)) : area.cutRight(u(270)).centred({u(260), u(46)});
        page.add(place, {"", "", gradeChoice(rules)});
    }
    page.paragraph(area, explanationOf(rules), {u(15), page.palette.text});
}

void LevelPage::layOut(common::PageLayout& page) {
    const common::Scale& u = page.u;
    const int gap = u(8);
    Rect room =
        page.begin(trLater("Level"), tr("If you change, your unfinished game waits until you come back to it."));
    const Rect foot = room.cutBottom(u(46));
    room.cutBottom(gap);
    const Rect middle = room.cutBottom(u(u.upright() ? 300 : 172));
    room.cutBottom(gap);
    page.addGrid(room, u.upright() ? engine::Size{2, 2} : engine::Size{4, 1}, gap, levelItems());
    addLuck(page, middle);
    page.addGrid(foot, {2, 1}, gap,
                 {common::buttonItem(tr("Mix your own rules"), [this] { menu_.open<MixturePage>(game_, draft_); }),
                  common::mainItem(tr("Play"), [this] { game_.choose(Category::of(draft_)); })});
}

}  // namespace mines
