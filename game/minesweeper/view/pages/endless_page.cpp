#include "game/minesweeper/view/pages/endless_page.hpp"

#include "game/minesweeper/text/puzzle_text.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/screens/puzzle/puzzle_painter.hpp"

namespace mines {

using puzzles::Recipe;
using puzzles::RuleSet;

/// One of `options`, or none of them, whatever other rules there are.
common::MenuItem EndlessPage::ruleChoice(std::string label, const std::string& none,
                                         const std::vector<RuleSet>& options) {
    RuleSet others = recipe_.rules;
    RuleSet present;
    for (const RuleSet& option : options) {
        for (const puzzles::Rule rule : option) {
            if (others.erase(rule) > 0) present.insert(rule);
        }
    }
    const auto nameOfSet = [&](const RuleSet& rules) {
        if (rules.size() > 1) return tr("Both");
        return rules.empty() ? none : titleOf(*rules.begin());
    };
    const auto set = [this, others](const RuleSet& rules) {
        recipe_.rules = others;
        recipe_.rules.insert(rules.begin(), rules.end());
    };
    return {std::move(label), "", common::choiceAmong<RuleSet>(options, present, nameOfSet, set)};
}

std::vector<common::MenuItem> EndlessPage::choices() {
    using enum puzzles::Rule;
    using puzzles::GridKind;
    using puzzles::Style;
    std::vector<GridKind> grids;
    grids.reserve(puzzles::kGridNames.size());
    for (const auto& grid : puzzles::kGridNames) grids.push_back(grid.value);
    std::vector<int> sizes;
    for (int size = Recipe::kSmallest; size <= recipe_.largestSize(); ++size) sizes.push_back(size);
    const auto setStyle = [this](const Style& style) {
        recipe_.style = style;
        recipe_.size = std::min(recipe_.size, recipe_.largestSize());
    };
    return {{tr("Grid"), "",
             common::choiceAmong<GridKind>(
                 grids, recipe_.grid, [](const GridKind& grid) { return titleOf(grid); },
                 [this](const GridKind& grid) { recipe_.grid = grid; })},
            ruleChoice(tr("Reach"), tr("All around"), {{}, {Cross}, {Knight}}),
            {tr("Size"), "",
             common::choiceAmong<int>(
                 sizes, recipe_.size,
                 [](const int& size) {
                     return tr("About {count} cells", {{"count", size * size}});
                 },
                 [this](const int& size) { recipe_.size = size; })},
            ruleChoice(tr("Numbers"), titleOf(Plain), {{}, {Liar}, {Double}, {Difference}}),
            {tr("Difficulty"), "",
             common::choiceAmong<Grade>(
                 {Grade::Easy, Grade::Medium, Grade::Hard, Grade::Evil}, recipe_.grade,
                 [](const Grade& grade) { return shortTitleOf(grade); },
                 [this](const Grade& grade) { recipe_.grade = grade; })},
            ruleChoice(tr("Laws"), tr("None"), {{}, {Blocks}, {NoThree}, {Balance}}),
            {tr("Start"), "",
             common::choiceAmong<Style>(
                 {Style::Sparse, Style::OpenField}, recipe_.style,
                 [](const Style& style) { return style == Style::Sparse ? tr("A few clues") : tr("Open field"); },
                 setStyle)},
            ruleChoice(tr("More clues"), tr("None"), {{}, {Lines}, {Colours}, {Lines, Colours}})};
}

EndlessPage::EndlessPage(puzzles::Recipe recipe, PuzzleMaker& maker, Navigation& navigation, const Theme& theme)
    : recipe_(std::move(recipe)), maker_(maker), navigation_(navigation), inks_(theme) {}

void EndlessPage::layOut(common::PageLayout& page) {
    const common::Scale& u = page.u;
    const auto mismatch = mismatchIn(recipe_.grid, recipe_.rules);
    if (!mismatch) maker_.prepare(recipe_);
    const bool hasFailed = !mismatch && maker_.state() == PuzzleMaker::State::Failed;

    engine::Rect room = page.begin(trLater("Endless"), tr("A new puzzle each time, with a code to share."));
    page.addGrid(room.cutTop(u(u.upright() ? 384 : 192)), u.upright() ? engine::Size{1, 8} : engine::Size{2, 4}, u(5),
                 choices());
    page.add(room.cutBottom(u(44)),
             common::mainItem(
                 tr("Play"), [this] { navigation_.askForPuzzleLike(recipe_); }, !mismatch && !hasFailed));
    room = room.inset(0, u(6));
    page.panel(room);
    room = room.inset(u(12), u(6));
    const engine::Rect picture = room.cutRight(std::min(room.w * 2 / 5, room.h * 4 / 3));
    if (!mismatch && maker_.state() == PuzzleMaker::State::Ready)
        page.paint(picture, thumbnailOf(inks_, PuzzleAttempt(maker_.ready())));

    std::string words = common::sentences(
        {explanationOf(recipe_.rules),
         recipe_.style == puzzles::Style::OpenField ? tr("Every number shows, from one safe start.") : ""});
    if (hasFailed) words = tr("No such puzzle could be made. Try another size or difficulty.");
    if (mismatch) words = explanationOf(*mismatch, recipe_.grid);
    page.paragraph(room.inset(u(4), 0), words,
                   {u(15), mismatch || hasFailed ? page.palette.warning : page.palette.text});
}

}  // namespace mines
