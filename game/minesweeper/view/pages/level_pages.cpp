#include "game/minesweeper/view/pages/level_pages.hpp"

#include "game/minesweeper/rules/notation.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/diagram.hpp"
#include "game/minesweeper/view/commands.hpp"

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

class CustomPage final : public common::Page {
public:
    CustomPage(GameInPlay& game, const Setup& draft, const Theme& theme) : game_(game), theme_(theme), draft_(draft) {
        draft_.board.width = std::max(draft.board.width, BoardSpec::kMinSide);  // a game from a replay may be narrower
        draft_.board.height = std::max(draft.board.height, BoardSpec::kMinSide);
    }

    void layOut(common::PageLayout& page) override {
        const common::Scale& u = page.u;
        const int cells = draft_.board.size().area();
        // The wish for more mines than fit is kept, since a side passes through small values as it is typed.
        const BoardSpec board{draft_.board.width, draft_.board.height, std::clamp(draft_.board.mines, 1, cells - 1)};
        const auto number = [&](std::string label, int BoardSpec::*field, int least, int most) {
            return common::MenuItem{std::move(label), tr("{least} to {most}", {{"least", least}, {"most", most}}),
                                    common::NumberControl{board.*field, least, most,
                                                          [this, field](int value) { draft_.board.*field = value; }}};
        };
        Rect room = page.begin(trLater("Custom board"), tr("Drag, step, or type a number."));
        page.addGrid(room.cutTop(u(168)), {1, 3}, u(6),
                     {number(tr("Width"), &BoardSpec::width, BoardSpec::kMinSide, BoardSpec::kMaxSide),
                      number(tr("Height"), &BoardSpec::height, BoardSpec::kMinSide, BoardSpec::kMaxSide),
                      number(tr("Mines"), &BoardSpec::mines, 1, cells - 1)});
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

LevelPage::LevelPage(GameInPlay& game, ObviousMines obviousMines, common::Menu& menu, const Theme& theme)
    : game_(game),
      menu_(menu),
      theme_(theme),
      draft_(game.board().setup()),
      note_(tr("Each level keeps its own game in progress.")) {
    draft_.rules.obviousMines = obviousMines;
}

bool LevelPage::takeKey(const engine::KeyEvent& event) {
    const auto level = levelOf(gameKeys().commandFor(event).value_or(Command::Menu));
    draft_.board = level.value_or(draft_.board);
    return level.has_value();
}

common::MenuItem LevelPage::gradeItem() {
    const auto choose = [this](int index) {
        draft_.rules.setGrade(index == 0 ? std::nullopt : std::optional(kGradeNames[index - 1].value));
        note_ = draft_.rules.grade ? explanationOf(*draft_.rules.grade) : tr("A no-guess board can have a grade.");
    };
    common::ChoiceControl choice{
        {tr("No grade")}, draft_.rules.grade ? static_cast<int>(*draft_.rules.grade) + 1 : 0, choose};
    for (const auto& grade : kGradeNames) choice.names.push_back(titleOf(grade.value));
    return {"", "", choice};
}

common::MenuItem LevelPage::guessingItem() {
    const auto choose = [this](int index) {
        draft_.rules.guessing = kGuessingNames[index].value;
        note_ = explanationOf(draft_.rules.guessing);
    };
    common::ChoiceControl choice{{}, static_cast<int>(draft_.rules.guessing), choose};
    for (const auto& guessing : kGuessingNames) choice.names.push_back(titleOf(guessing.value));
    return {"", "", choice};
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
    items.push_back({tr("Custom board"), custom ? sizeTextOf(draft_.board) : tr("Up to 255 × 255"),
                     common::RadioControl{custom, [this] { menu_.open<CustomPage>(game_, draft_, theme_); }},
                     ItemShape::Card, painterOf(theme_, {"#?#/?#?", 28, true})});
    return items;
}

void LevelPage::layOut(common::PageLayout& page) {
    const common::Scale& u = page.u;
    const int gap = u(8);
    Rect room = page.begin(trLater("Level and start"), note_);
    const Rect foot = room.cutBottom(u(u.upright() ? 148 : 46));
    room.cutBottom(gap);
    const Rect middle = room.cutBottom(u(u.upright() ? 226 : 124));
    room.cutBottom(gap + u(4));
    std::vector<common::MenuItem> starts;
    for (const auto& rule : kStartNames) {
        const StartRule start = rule.value;
        starts.push_back(
            {titleOf(start), explanationOf(start),
             common::RadioControl{start == draft_.rules.start, [this, start] { draft_.rules.setStart(start); }}});
    }
    page.addGrid(room, u.upright() ? engine::Size{2, 2} : engine::Size{4, 1}, gap, levelItems());
    page.addGrid(middle, u.upright() ? engine::Size{1, 4} : engine::Size{2, 2}, gap, starts);
    page.addGrid(
        foot, u.upright() ? engine::Size{1, 3} : engine::Size{3, 1}, gap,
        {gradeItem(), guessingItem(), common::mainItem(tr("Play"), [this] { game_.choose(Category::of(draft_)); })});
}

}  // namespace mines
