#include "game/digger/view/scores_page.hpp"

#include "engine/graphics/text.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/widgets.hpp"
#include "game/digger/rules/stages.hpp"
#include "game/digger/view/wording.hpp"

namespace digger {
namespace {

using engine::Rect;

struct ScoreList {
    std::string name;
    std::vector<HighScore> scores;
    int stages = 0;
};

std::string stretchOf(int first, int last, int stages) {
    if (last == first) return tr("Stage {number}", {{"number", first + 1}});
    if (last == stages) return tr("From stage {first} to the end", {{"first", first + 1}});
    return tr("From stage {first} to {last}", {{"first", first + 1}, {"last", last + 1}});
}

void drawScores(engine::Canvas& canvas, const common::Style& style, Rect area, const ScoreList& list) {
    using engine::Align;
    using engine::Weight;
    const auto& [palette, u] = style;
    const auto places = common::gridOf(area, u.upright() ? engine::Size{1, 10} : engine::Size{2, 5}, u(6));
    for (std::size_t rank = 0; rank < places.size(); ++rank) {
        Rect row = places[u.upright() ? rank : rank % 5 * 2 + rank / 5];
        drawPanel(canvas, style, row);
        drawText(canvas, std::to_string(rank + 1), row.cutLeft(u(36)),
                 {u(16), palette.muted, Weight::Regular, Align::Right});
        const Rect points = row.cutLeft(u(100));
        if (rank >= list.scores.size()) {
            drawText(canvas, "–", points, {u(19), palette.muted, Weight::Regular, Align::Right});
            continue;
        }
        const HighScore& score = list.scores[rank];
        drawText(canvas, std::to_string(score.points), points, {u(21), palette.warning, Weight::Bold, Align::Right});
        drawText(canvas, stretchOf(score.run.firstStage, score.stage, list.stages), row.inset(u(16), 0),
                 {u(15), palette.text});
    }
}

}  // namespace

std::vector<common::MenuItem> difficultyTabs(Difficulty& shown) {
    std::vector<common::MenuItem> tabs;
    tabs.reserve(kDifficultyNames.size());
    for (const auto& row : kDifficultyNames) tabs.push_back(common::tabItem(titleOf(row.value), shown, row.value));
    return tabs;
}

void ScoresPage::layOut(common::PageLayout& page) {
    const Standing& own = profile_.progress().at(shown_);
    std::vector<ScoreList> lists{{tr("The twelve stages"), own.scores, kStageCount},
                                 {tr("Endless run"), profile_.progress(endlessCourse().key).at(shown_).scores}};
    if (course_.kind == Course::Kind::Pack)
        lists.push_back({tr("This level pack"), profile_.progress(course_.key).at(shown_).scores,
                         static_cast<int>(course_.levels->size())});
    if (!own.oldScores.empty()) lists.push_back({tr("Before the bonuses"), own.oldScores, kStageCount});
    list_ = std::min(list_, static_cast<int>(lists.size()) - 1);

    common::ChoiceControl choice{{}, list_, [this](int chosen) { list_ = chosen; }};
    for (const ScoreList& each : lists) choice.names.push_back(each.name);
    const common::Scale& u = page.u;
    Rect room = page.begin(trLater("High scores"));
    const auto halves = common::gridOf(room.cutTop(u(u.upright() ? 90 : 42)),
                                       u.upright() ? engine::Size{1, 2} : engine::Size{2, 1}, u(6));
    page.addGrid(halves[0], {3, 1}, u(6), difficultyTabs(shown_));
    page.add(halves[1], {"", "", choice});
    room.cutTop(u(8));
    page.paint(room, [scores = lists[list_]](engine::Canvas& canvas, const common::Style& style, Rect area) {
        drawScores(canvas, style, area, scores);
    });
}

}  // namespace digger
