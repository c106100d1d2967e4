#include "game/minesweeper/view/pages/size_page.hpp"

#include "game/common/translation.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {

std::vector<common::MenuItem> sizeItems(BoardSpec& draft, int leastMines, int mostMines) {
    // The wish for more mines than fit is kept, since a side passes through small values as it is typed.
    const auto number = [&draft](std::string label, int BoardSpec::*field, int least, int most) {
        const int shown = std::clamp(draft.*field, least, most);
        return common::MenuItem{
            .label = std::move(label),
            .detail = tr("{least} to {most}", {{"least", least}, {"most", most}}),
            .control = common::NumberControl{shown, least, most, [&draft, field](int value) { draft.*field = value; }},
            .spokenState = std::to_string(shown)};
    };
    return {number(tr("Width"), &BoardSpec::width, BoardSpec::kMinSide, BoardSpec::kMaxSide),
            number(tr("Height"), &BoardSpec::height, BoardSpec::kMinSide, BoardSpec::kMaxSide),
            number(tr("Mines"), &BoardSpec::mines, leastMines, mostMines)};
}

void SizePage::layOut(common::PageLayout& page) {
    const common::Scale& u = page.u;
    const int cells = draft_.size().area();
    const auto choose = [this, cells](std::optional<Sight> everywhere) {
        return [=, this] {
            chosen_({draft_.width, draft_.height, std::min(draft_.mines, cells)}, everywhere);
            menu_.back();
        };
    };
    std::vector<common::MenuItem> numbers = sizeItems(draft_, 0, cells);
    if (purpose_ == Purpose::MissingTotal) {
        engine::Rect room =
            page.begin(trLater("How many mines?"), tr("The text doesn't say. Count flagged mines too."));
        page.add(room.cutTop(u(52)), numbers.back());
        return page.add(room.cutTop(u(58)).cutBottom(u(46)), common::mainItem(tr("Done"), choose(std::nullopt)));
    }

    engine::Rect room = page.begin(trLater("Size"), tr("Drag, step, or type a number."));
    std::vector<common::MenuItem> buttons{common::buttonItem(tr("Remove all mines"), choose(Sight{0}))};
    if (purpose_ == Purpose::HandBoard) {
        numbers.pop_back();
    } else {
        buttons = {common::buttonItem(tr("Clear to covered"), choose(Sight::Covered)),
                   common::buttonItem(tr("Clear to blank"), choose(Sight{0}))};
    }
    page.addGrid(room.cutTop(u(168)), {1, 3}, u(6), numbers);
    const engine::Rect levelRow = room.cutTop(u(58)).cutBottom(u(46));
    const auto places = common::gridOf(room.cutBottom(u(46)), {static_cast<int>(buttons.size()) + 1, 1}, u(6));
    page.add(places.back(), common::mainItem(tr("Done"), choose(std::nullopt)));  // where Enter leads from the numbers
    for (std::size_t index = 0; index < buttons.size(); ++index) page.add(places[index], buttons[index]);
    std::vector<common::MenuItem> levels;
    for (const BoardSpec level : {kBeginner, kIntermediate, kExpert})
        levels.push_back(common::buttonItem(titleOf(level), [this, level] { draft_ = level; }));
    page.addGrid(levelRow, {3, 1}, u(6), levels);
    page.paragraph(room, tr("The top left corner stays as it is. Undo takes any change back."),
                   {u(14), page.palette.muted, engine::Weight::Regular, engine::Align::Centre});
}

}  // namespace mines
