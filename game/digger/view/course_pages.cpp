#include "game/digger/view/course_pages.hpp"

#include "game/common/storage/names.hpp"
#include "game/digger/view/pictures.hpp"
#include "game/digger/view/scores_page.hpp"
#include "game/digger/view/wording.hpp"

namespace digger {
namespace {

using engine::Rect;

constexpr int kTilesOnAPage = 12;

/// The fewer there are, the larger.
void addTiles(common::PageLayout& page, Rect room, std::size_t all, const std::vector<common::MenuItem>& tiles) {
    const int count = static_cast<int>(std::min<std::size_t>(all, kTilesOnAPage));
    constexpr std::array<engine::Size, 5> kGrids{{{1, 1}, {2, 1}, {2, 2}, {3, 2}, {4, kTilesOnAPage / 4}}};
    const engine::Size grid = *std::ranges::find_if(kGrids, [&](engine::Size each) { return each.area() >= count; });
    const int across = std::min(2, grid.h);
    page.addGrid(room, page.u.upright() ? engine::Size{across, grid.area() / across} : grid, page.u(6), tiles);
}

int pagesFor(std::size_t count) {
    return std::max(1, (static_cast<int>(count) + kTilesOnAPage - 1) / kTilesOnAPage);
}

common::MenuItem pageNumberItem(int& page, int pages) {
    return {tr("Page"), "", common::NumberControl{page, 1, pages, [&page](int chosen) { page = chosen; }}};
}

}  // namespace

void CoursePage::start(int stage) {
    profile_.set(&Settings::difficulty, difficulty_);
    screen_.startGame(shown_, difficulty_, stage);
}

common::MenuItem CoursePage::goOnItem() {
    const auto& saved = profile_.progress(shown_.key).saved;
    if (!saved || saved->checkpoint.stage >= shown_.stagesFor(0).count())
        return common::buttonItem(tr("No game to go on with"), nullptr);
    return common::buttonItem(tr("Go on at stage {number}, with {score} points",
                                 {{"number", saved->checkpoint.stage + 1}, {"score", saved->checkpoint.score}}),
                              [this, run = *saved] { screen_.takeUp(shown_, run); });
}

common::MenuItem CoursePage::stageItem(int stage) {
    const Standing& standing = profile_.progress(shown_.key).at(difficulty_);
    const bool reached = stage <= standing.reached || shown_.kind == Course::Kind::File;
    const std::string name =
        shown_.kind == Course::Kind::Own ? numberedNameOfStage(stage) : tr("Stage {number}", {{"number", stage + 1}});
    const StageRecord record = standing.stages.contains(stage) ? standing.stages.at(stage) : StageRecord{};
    const auto paint = [=, levels = shown_.levels](engine::Canvas& canvas, const common::Style& style, Rect area) {
        const auto& [palette, u] = style;
        area = area.inset(u(9), u(5));
        drawText(canvas, name, area.cutTop(u(22)),
                 {u(14), reached ? palette.text : palette.muted, engine::Weight::Bold});
        const Rect side = area.cutRight(u(62));
        drawPlan(canvas, style, area.inset(0, u(3)), (*levels)[stage]);
        if (!reached) canvas.fill(area, palette.background.faded(0.6F));
        Rect marks = side.centred({side.w, u(44)});
        if (reached) drawStars(canvas, style, marks.cutTop(u(22)), record.stars, 19);
        std::string words = record.stars > 0 ? timeText(record.steps) : "";
        if (!reached) words = tr("Not reached");
        drawParagraph(canvas, words, marks, {u(12.5), palette.muted, engine::Weight::Regular, engine::Align::Centre});
    };
    const engine::Callback<void()> play = [this, stage] { start(stage); };
    return common::paintedItem(name, reached ? play : nullptr, paint);
}

void CoursePage::addControls(common::PageLayout& page, Rect& room, const common::MenuItem& main) {
    const common::Scale& u = page.u;
    page.addGrid(room.cutTop(u(40)), {3, 1}, u(6), difficultyTabs(difficulty_));
    page.addGrid(room.cutBottom(u(u.upright() ? 92 : 44)), u.upright() ? engine::Size{1, 2} : engine::Size{2, 1}, u(6),
                 {main, goOnItem()});
    room = room.inset(0, u(8));
}

void CoursePage::layOut(common::PageLayout& page) {
    if (shown_.kind == Course::Kind::Endless) return layOutEndless(page);
    layOutStages(page);
}

void CoursePage::layOutStages(common::PageLayout& page) {
    const int count = static_cast<int>(shown_.levels->size());
    const int pages = pagesFor(count);
    const std::array details{tr("Slow, mild monsters."), tr("A fair fight."), tr("Fast, and more hunters.")};
    Rect room = page.begin(trLater("New game"), common::sentences({details[static_cast<int>(difficulty_)],
                                                                   tr("Choose any stage that you have reached.")}));
    page.heading = shown_.name;
    addControls(page, room,
                pages > 1 ? pageNumberItem(pageNumber_, pages)
                          : common::mainItem(tr("Begin at the first stage"), [this] { start(0); }));
    std::vector<common::MenuItem> tiles;
    for (int stage = (pageNumber_ - 1) * kTilesOnAPage; stage < std::min(count, pageNumber_ * kTilesOnAPage); ++stage)
        tiles.push_back(stageItem(stage));
    addTiles(page, room, count, tiles);
}

void CoursePage::layOutEndless(common::PageLayout& page) {
    Rect room = page.begin(trLater("Endless run"));
    addControls(page, room, common::mainItem(tr("Begin a new run"), [this] { start(0); }));
    page.panel(room);
    room = room.inset(page.u(14));
    page.paragraph(room.cutBottom(page.u(70)),
                   tr("Each run has new stages, which grow larger, tighter and more crowded. Every one can be "
                      "cleared within its stones and its time. How deep do you get on three lives?"),
                   {page.u(15), page.palette.text, engine::Weight::Regular, engine::Align::Centre});
    page.paint(
        room,
        scenePainter("#################|#D @  f # D  T D#|# ###@# # #@### #|#  /Z   D   f  *#|#################", 6));
}

common::MenuItem PacksPage::packItem(const common::Path& file) {
    common::MenuItem item{.label = common::readableName(file.stem().string()), .shape = common::ItemShape::Card};
    try {
        const Course pack = packCourse(file);
        item.detail = tr("Cleared: {cleared} of {count}",
                         {{"cleared", profile_.progress(pack.key).at(screen_.game().difficulty()).stages.size()},
                          {"count", pack.levels->size()}});
        item.control = common::ActionControl{[this, pack] { shell_.menu().open<CoursePage>(pack, screen_, profile_); }};
        item.picture = [levels = pack.levels](engine::Canvas& canvas, const common::Style& style, Rect area) {
            drawPlan(canvas, style, area, levels->front());
        };
    } catch (const std::runtime_error& error) {
        item.detail = tr("It can't be read. Click to see why.");
        item.control = common::ActionControl{[this, cause = std::string(error.what())] { shell_.interrupt(cause); }};
        item.picture = scenePainter("@@@|@f@|@@@");
    }
    return item;
}

void PacksPage::layOut(common::PageLayout& page) {
    const common::Scale& u = page.u;
    Rect room = page.begin(trLater("Level packs"));
    page.paragraph(room.cutBottom(u(56)),
                   tr("Put level files that end in .txt into {folder}, and they appear here.",
                      {{"folder", (profile_.folders().data / "packs").string()}}),
                   {u(14), page.palette.muted, engine::Weight::Regular, engine::Align::Centre});
    if (files_.empty()) return page.paint(room, scenePainter("#########|#/ @ D *#|# ### # #|#D  w  P#|#########", 3));
    room.cutBottom(u(4));
    if (const int pages = pagesFor(files_.size()); pages > 1)
        page.add(room.cutTop(u(50)).cutTop(u(44)), pageNumberItem(pageNumber_, pages));
    std::vector<common::MenuItem> tiles;
    const auto rest = std::span(files_).subspan(static_cast<std::size_t>(pageNumber_ - 1) * kTilesOnAPage);
    for (const common::Path& file : rest.first(std::min<std::size_t>(rest.size(), kTilesOnAPage))) {
        if (!items_.contains(file)) items_[file] = packItem(file);
        tiles.push_back(items_[file]);
    }
    addTiles(page, room, files_.size(), tiles);
}

}  // namespace digger
