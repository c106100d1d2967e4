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

std::vector<Rect> cutScoreControls(Rect& room, const common::Scale& u) {
    const auto halves = u.upright() ? common::gridOf(room.cutTop(u(90)), {1, 2}, u(6))
                                    : common::gridOf(room.cutTop(u(42)), {2, 1}, u(6));
    auto places = common::gridOf(halves[0], {3, 1}, u(6));
    places.push_back(halves[1]);
    room.cutTop(u(8));
    return places;
}

}  // namespace

std::vector<common::MenuItem> difficultyTabs(Difficulty& shown) {
    std::vector<common::MenuItem> tabs;
    tabs.reserve(kDifficultyNames.size());
    for (const auto& row : kDifficultyNames)
        tabs.push_back({titleOf(row.value), "",
                        common::RadioControl{row.value == shown, [&shown, row] { shown = row.value; }},
                        common::ItemShape::Button});
    return tabs;
}

common::MenuPage scoresPage(const Profile& profile, const Course& course, Difficulty& shown, int& list) {
    const Standing& own = profile.progress().at(shown);
    std::vector<ScoreList> lists{{tr("The twelve stages"), own.scores, kStageCount},
                                 {tr("Endless run"), profile.progress(endlessCourse().key).at(shown).scores}};
    if (course.kind == Course::Kind::Pack)
        lists.push_back({tr("This level pack"), profile.progress(course.key).at(shown).scores,
                         static_cast<int>(course.levels->size())});
    if (!own.oldScores.empty()) lists.push_back({tr("Before the bonuses"), own.oldScores, kStageCount});
    list = std::min(list, static_cast<int>(lists.size()) - 1);

    common::ChoiceControl choice{{}, list, [&list](int chosen) { list = chosen; }};
    for (const ScoreList& each : lists) choice.names.push_back(each.name);
    std::vector items = difficultyTabs(shown);
    items.push_back({"", "", choice});
    return {.title = trLater("High scores"),
            .columns = {items},
            .panel =
                [scores = lists[list]](engine::Canvas& canvas, const common::Style& style, Rect room) {
                    cutScoreControls(room, style.scale);
                    drawScores(canvas, style, room, scores);
                },
            .arrange = [](Rect room, const common::Scale& u) { return cutScoreControls(room, u); }};
}

}  // namespace digger
