#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/graphics/text.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/widgets.hpp"
#include "game/minesweeper/rules/notation.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/diagram.hpp"
#include "game/minesweeper/view/pages/menus.hpp"

// The pages for choosing a game.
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

std::vector<Rect> arrangeLevels(Rect room, const common::Scale& u) {
    const int gap = u(8);
    const auto foot = u.upright() ? common::gridOf(room.cutBottom(u(148)), {1, 3}, gap)
                                  : common::gridOf(room.cutBottom(u(46)), {3, 1}, gap);
    room.cutBottom(gap);
    const auto starts = u.upright() ? common::gridOf(room.cutBottom(u(226)), {1, 4}, gap)
                                    : common::gridOf(room.cutBottom(u(124)), {2, 2}, gap);
    room.cutBottom(gap + u(4));
    auto areas = common::gridOf(room, u.upright() ? engine::Size{2, 2} : engine::Size{4, 1}, gap);
    common::append(areas, starts);
    common::append(areas, foot);
    return areas;
}

struct CustomLayout {
    CustomLayout(Rect room, const common::Scale& u) {
        const Rect foot = room.cutBottom(u(46));
        room.cutBottom(u(8));
        items = common::gridOf(room.cutTop(u(168)), {1, 3}, u(6));
        items.push_back(foot);
        room.cutTop(u(8));
        preview = room;
    }

    std::vector<Rect> items;
    Rect preview;
};

}  // namespace

common::MenuItem Menus::gradeItem() {
    const auto choose = [this](int index) {
        draft_.rules.setGrade(index == 0 ? std::nullopt : std::optional(kGradeNames[index - 1].value));
        draftNote_ = draft_.rules.grade ? explanationOf(*draft_.rules.grade) : tr("A no-guess board can have a grade.");
    };
    common::ChoiceControl choice{
        {tr("No grade")}, draft_.rules.grade ? static_cast<int>(*draft_.rules.grade) + 1 : 0, choose};
    for (const auto& grade : kGradeNames) choice.names.push_back(titleOf(grade.value));
    return {"", "", choice};
}

common::MenuItem Menus::guessingItem() {
    const auto choose = [this](int index) {
        draft_.rules.guessing = kGuessingNames[index].value;
        draftNote_ = explanationOf(draft_.rules.guessing);
    };
    common::ChoiceControl choice{{}, static_cast<int>(draft_.rules.guessing), choose};
    for (const auto& guessing : kGuessingNames) choice.names.push_back(titleOf(guessing.value));
    return {"", "", choice};
}

common::MenuPage Menus::levelPage() {
    const auto sizeText = [](const BoardSpec& board) {
        return trn("{width} × {height}, {n} mine", "{width} × {height}, {n} mines", board.mines,
                   {{"width", board.width}, {"height", board.height}});
    };
    std::vector<common::MenuItem> items;
    for (const auto& level : kLevelNames) {
        const BoardSpec board = level.value;
        items.push_back({titleOf(board), sizeText(board),
                         common::RadioControl{board == draft_.board, [this, board] { draft_.board = board; },
                                              std::to_string(items.size() + 1)},
                         ItemShape::Card, shapeOf(context_.theme, board, 10)});
    }
    const bool custom = nameOf(kLevelNames, draft_.board).empty();
    items.push_back({tr("Custom board"), custom ? sizeText(draft_.board) : tr("Up to 255 × 255"),
                     common::RadioControl{custom, [this] { openCustom(); }}, ItemShape::Card,
                     painterOf(context_.theme, {"#?#/?#?", 28, true})});
    for (const auto& rule : kStartNames) {
        const StartRule start = rule.value;
        items.push_back(
            {titleOf(start), explanationOf(start),
             common::RadioControl{start == draft_.rules.start, [this, start] { draft_.rules.setStart(start); }}});
    }
    items.push_back(gradeItem());
    items.push_back(guessingItem());
    items.push_back(
        {tr("Play"), "", common::ActionControl{[this] { host_.choose(Category::of(draft_)); }}, ItemShape::MainButton});
    return {.title = kLevelPageTitle, .columns = {items}, .note = draftNote_, .arrange = arrangeLevels};
}

common::MenuPage Menus::customPage() {
    custom_.width = std::max(custom_.width, BoardSpec::kMinSide);  // a game from a replay may be narrower
    custom_.height = std::max(custom_.height, BoardSpec::kMinSide);
    const int cells = custom_.size().area();
    // The wish for more mines than fit is kept, since a side passes through small values as it is typed.
    const BoardSpec board{custom_.width, custom_.height, std::clamp(custom_.mines, 1, cells - 1)};
    const auto number = [&](std::string label, int BoardSpec::*field, int least, int most) {
        return common::MenuItem{
            std::move(label), tr("{least} to {most}", {{"least", least}, {"most", most}}),
            common::NumberControl{board.*field, least, most, [this, field](int value) { custom_.*field = value; }}};
    };
    const auto play = [this, board] { host_.choose(Category::of({board, draft_.rules})); };
    const auto preview = [shape = shapeOf(context_.theme, board, 44),
                          density = tr("{percent}% of the cells are mines. Beginner has 12%, expert 21%.",
                                       {{"percent", common::decimalText(100.0 * board.mines / cells, 1)}})](
                             engine::Canvas& canvas, const common::Style& style, Rect room) {
        const auto& [palette, u] = style;
        Rect area = CustomLayout(room, u).preview;
        drawPanel(canvas, style, area);
        area = area.inset(u(10));
        const Rect words = u.upright() ? area.cutBottom(u(44)) : area.cutRight(area.w * 2 / 5);
        drawParagraph(canvas, density, words, {u(15), palette.text});
        shape(canvas, style, area);
    };
    return {.title = trLater("Custom board"),
            .columns = {{number(tr("Width"), &BoardSpec::width, BoardSpec::kMinSide, BoardSpec::kMaxSide),
                         number(tr("Height"), &BoardSpec::height, BoardSpec::kMinSide, BoardSpec::kMaxSide),
                         number(tr("Mines"), &BoardSpec::mines, 1, cells - 1),
                         {tr("Play this board"), "", common::ActionControl{play}, ItemShape::MainButton}}},
            .note = tr("Drag, step, or type a number."),
            .panel = preview,
            .arrange = [](Rect room, const common::Scale& u) { return CustomLayout(room, u).items; }};
}

}  // namespace mines
