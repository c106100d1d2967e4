#include "game/minesweeper/view/pages/puzzle_pages.hpp"

#include "game/minesweeper/text/puzzle_text.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/pages/endless_page.hpp"
#include "game/minesweeper/view/screens/puzzle/puzzle_painter.hpp"
#include "game/minesweeper/view/screens/puzzle/puzzle_words.hpp"

namespace mines {

using engine::Rect;
using puzzles::kPuzzlesInAChapter;

namespace {

std::string spokenStanding(PuzzleStanding standing) {
    if (standing == PuzzleStanding::Starred) return tr("Solved with a star");
    return standing == PuzzleStanding::Solved ? tr("Solved") : tr("Unfinished");
}

/// A star, a tick for one that is solved without, a pause sign for one that is begun, or a faint star.
void drawStanding(engine::Canvas& canvas, const common::Style& style, Rect area,
                  std::optional<PuzzleStanding> standing) {
    using common::Icon;
    const common::Palette& palette = style.palette;
    const Rect square = area.centred({std::min(area.w, area.h), std::min(area.w, area.h)});
    if (standing && canvas.transcript() != nullptr) canvas.mention(spokenStanding(*standing));
    if (!standing) return drawIconIn(canvas, Icon::Star, square, palette.muted.faded(0.35F));
    if (standing == PuzzleStanding::Starred) return drawIconIn(canvas, Icon::FullStar, square, palette.warning);
    drawIconIn(canvas, standing == PuzzleStanding::Solved ? Icon::Tick : Icon::Pause, square,
               standing == PuzzleStanding::Solved ? palette.good : palette.muted);
}

common::Painter chapterPainter(puzzles::Chapter chapter, const PuzzleBook& book, const common::Painter& picture) {
    return [chapter, &book, &picture](engine::Canvas& canvas, const common::Style& style, Rect area) {
        const auto& [palette, u] = style;
        area = area.inset(u(9), u(7));
        int solved = 0;
        int number = 0;
        for (const Rect place : common::gridOf(area.cutBottom(u(17)), {kPuzzlesInAChapter, 1}, 0)) {
            const auto standing = book.standingAt({chapter, number++});
            drawStanding(canvas, style, place, standing);
            solved += standing > PuzzleStanding::Begun ? 1 : 0;
        }
        area.cutBottom(u(4));
        picture(canvas, style, area.cutLeft(area.w * 44 / 100));
        area.cutLeft(u(7));
        Rect words = area.centred({area.w, u(42)});
        drawText(canvas, titleOf(chapter), words.cutTop(u(23)), {u(16), palette.text, engine::Weight::Bold});
        drawText(canvas, tr("{done} of {count}", {{"done", solved}, {"count", kPuzzlesInAChapter}}), words,
                 {u(13), palette.muted});
    };
}

}  // namespace

PuzzlesPage::PuzzlesPage(PuzzleBook& book, PuzzleMaker& maker, common::Menu& menu, Navigation& navigation,
                         const Theme& theme)
    : book_(book), maker_(maker), menu_(menu), navigation_(navigation), theme_(theme), inks_(theme) {
    for (const auto& chapter : puzzles::kChapterNames)
        pictures_.push_back(thumbnailOf(inks_, PuzzleAttempt(openedAt({chapter.value, 0}))));
}

void PuzzlesPage::onShown() {
    book_.reload();
    unfinished_ = book_.unfinished();
    next_ = book_.nextPlace();
}

void PuzzlesPage::openChapter(puzzles::Chapter chapter) {
    std::vector<OpenedPuzzle> all;
    all.reserve(kPuzzlesInAChapter);
    for (int number = 0; number < kPuzzlesInAChapter; ++number) all.push_back(openedAt({chapter, number}));
    menu_.open<PuzzleListPage>(titleOf(chapter), std::move(all), book_, navigation_, theme_);
}

void PuzzlesPage::openEndless() {
    menu_.open<EndlessPage>(book_.lastRecipe().value_or(puzzles::Recipe{.size = 6, .grade = Grade::Easy}), maker_,
                            navigation_, theme_);
}

common::MenuItem PuzzlesPage::goOnItem() {
    if (!next_) return common::mainItem(tr("Every chapter is solved"), nullptr);
    return common::mainItem(tr("Go on: {puzzle}", {{"puzzle", titleOf(*next_)}}),
                            [this] { navigation_.playPuzzle(openedAt(*next_)); });
}

void PuzzlesPage::layOut(common::PageLayout& page) {
    const common::Scale& u = page.u;
    Rect room = page.begin(trLater("Puzzles"), tr("Never a guess. No clock."));
    Rect foot = room.cutBottom(u(u.upright() ? 94 : 44));
    room.cutBottom(u(8));
    std::vector<common::MenuItem> chapters;
    for (const auto& named : puzzles::kChapterNames) {
        const puzzles::Chapter chapter = named.value;
        chapters.push_back(common::paintedItem(
            titleOf(chapter), [this, chapter] { openChapter(chapter); },
            chapterPainter(chapter, book_, pictures_[chapters.size()])));
    }
    page.addGrid(room, u.upright() ? engine::Size{2, 6} : engine::Size{4, 3}, u(8), chapters);

    const auto halves = common::gridOf(foot, u.upright() ? engine::Size{1, 2} : engine::Size{2, 1}, u(8));
    const auto listUnfinished = [this] {
        menu_.open<PuzzleListPage>(tr("Unfinished puzzles"), unfinished_, book_, navigation_, theme_);
    };
    page.add(halves[0], goOnItem());
    page.addGrid(halves[1], {2, 1}, u(8),
                 {common::buttonItem(tr("Endless"), [this] { openEndless(); }),
                  common::buttonItem(tr("Unfinished puzzles"), listUnfinished, !unfinished_.empty())});
}

common::MenuItem PuzzleListPage::itemFor(const OpenedPuzzle& opened) {
    const std::string title = titleOf(opened);
    const auto draw = [this, &opened, title](engine::Canvas& canvas, const common::Style& style, Rect area) {
        const auto& [palette, u] = style;
        area = area.inset(u(8));
        Rect foot = area.cutBottom(u(opened.place ? 24 : 44));
        drawStanding(canvas, style, foot.cutRight(u(20)), book_.standingOf(opened));
        drawParagraph(canvas, title, foot, {u(opened.place ? 15 : 13), palette.text, engine::Weight::Bold});
        thumbnailOf(inks_, book_.attemptAt(opened))(canvas, style, area.inset(0, u(4)));
    };
    return common::paintedItem(
        title, [this, opened] { navigation_.playPuzzle(opened); }, draw);
}

PuzzleListPage::PuzzleListPage(std::string heading, std::vector<OpenedPuzzle> puzzles, const PuzzleBook& book,
                               Navigation& navigation, const Theme& theme)
    : heading_(std::move(heading)), puzzles_(std::move(puzzles)), book_(book), navigation_(navigation), inks_(theme) {}

void PuzzleListPage::layOut(common::PageLayout& page) {
    const common::Scale& u = page.u;
    Rect room = page.begin(trLater("Choose a puzzle"), tr("A star is for no slip and no hint."));
    page.heading = heading_;
    list_.fit(puzzles_.size(), kPuzzlesInAChapter);
    page.list = &list_;
    if (list_.pages() > 1) page.add(room.cutBottom(u(50)).cutBottom(u(44)), list_.pageItem());
    std::vector<common::MenuItem> items;
    for (int index = list_.first(); index < list_.end(); ++index) items.push_back(itemFor(puzzles_[index]));
    page.addGrid(room, u.upright() ? engine::Size{2, 5} : engine::Size{5, 2}, u(8), items);
}

}  // namespace mines
