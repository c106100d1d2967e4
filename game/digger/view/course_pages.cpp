#include "engine/graphics/text.hpp"
#include "game/common/storage/names.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/menu_items.hpp"
#include "game/digger/view/hud.hpp"
#include "game/digger/view/menus.hpp"
#include "game/digger/view/pictures.hpp"
#include "game/digger/view/scores_page.hpp"
#include "game/digger/view/wording.hpp"

namespace digger {
namespace {

using engine::Rect;

constexpr int kTilesOnAPage = 12;

/// The difficulties, and two more controls.
std::vector<Rect> cutCourseControls(Rect& room, const common::Scale& u) {
    auto places = common::gridOf(room.cutTop(u(40)), {3, 1}, u(6));
    room.cutTop(u(8));
    common::append(places, u.upright() ? common::gridOf(room.cutBottom(u(92)), {1, 2}, u(6))
                                       : common::gridOf(room.cutBottom(u(44)), {2, 1}, u(6)));
    room.cutBottom(u(8));
    return places;
}

/// The fewer there are, the larger.
std::vector<Rect> tilesIn(Rect room, const common::Scale& u, int count) {
    constexpr std::array<engine::Size, 5> kGrids{{{1, 1}, {2, 1}, {2, 2}, {3, 2}, {4, kTilesOnAPage / 4}}};
    const engine::Size grid = *std::ranges::find_if(kGrids, [&](engine::Size each) { return each.area() >= count; });
    const int across = std::min(2, grid.h);
    return common::gridOf(room, u.upright() ? engine::Size{across, grid.area() / across} : grid, u(6));
}

int pagesFor(std::size_t count) {
    return std::max(1, (static_cast<int>(count) + kTilesOnAPage - 1) / kTilesOnAPage);
}

common::MenuItem pageNumberItem(int& page, int pages) {
    return {tr("Page"), "", common::NumberControl{page, 1, pages, [&page](int chosen) { page = chosen; }}};
}

}  // namespace

void Menus::start(int stage) {
    Settings settings = profile_.settings();
    settings.difficulty = difficulty_;
    profile_.change(settings);
    host_.startGame(shown_, difficulty_, stage);
}

common::MenuItem Menus::goOnItem() {
    const auto& saved = profile_.progress(shown_.key).saved;
    if (!saved || saved->checkpoint.stage >= shown_.stagesFor(0).count())
        return common::buttonItem(tr("No game to go on with"), nullptr);
    return common::buttonItem(tr("Go on at stage {number}, with {score} points",
                                 {{"number", saved->checkpoint.stage + 1}, {"score", saved->checkpoint.score}}),
                              [this, run = *saved] { host_.takeUp(shown_, run); });
}

common::MenuItem Menus::stageItem(int stage) {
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
    const std::function<void()> play = [this, stage] { start(stage); };
    return common::paintedItem(name, reached ? play : nullptr, paint);
}

common::MenuPage Menus::stagesPage() {
    const int count = static_cast<int>(shown_.levels->size());
    const int pages = pagesFor(shown_.levels->size());
    std::vector items = difficultyTabs(difficulty_);
    items.push_back(pages > 1 ? pageNumberItem(stagePage_, pages)
                              : common::mainItem(tr("Begin at the first stage"), [this] { start(0); }));
    items.push_back(goOnItem());
    for (int stage = (stagePage_ - 1) * kTilesOnAPage; stage < std::min(count, stagePage_ * kTilesOnAPage); ++stage)
        items.push_back(stageItem(stage));
    const std::array details{tr("Slow, mild monsters."), tr("A fair fight."), tr("Fast, and more hunters.")};
    return {.title = trLater("New game"),
            .columns = {items},
            .note = common::sentences(
                {details[static_cast<int>(difficulty_)], tr("Choose any stage that you have reached.")}),
            .heading = shown_.name,
            .arrange = [used = items.size(), count](Rect room, const common::Scale& u) {
                auto places = cutCourseControls(room, u);
                common::append(places, tilesIn(room, u, std::min(count, kTilesOnAPage)));
                places.resize(used);
                return places;
            }};
}

common::MenuPage Menus::endlessPage() {
    std::vector items = difficultyTabs(difficulty_);
    items.push_back(common::mainItem(tr("Begin a new run"), [this] { start(0); }));
    items.push_back(goOnItem());
    const auto panel = [scene = scenePainter(
                            "#################|#D @  f # D  T D#|# ###@# # #@### #|#  /Z   D   f  *#|#################",
                            6)](engine::Canvas& canvas, const common::Style& style, Rect room) {
        cutCourseControls(room, style.scale);
        drawPanel(canvas, style, room);
        room = room.inset(style.scale(14));
        drawParagraph(canvas,
                      tr("Each run has new stages, which grow larger, tighter and more crowded. Every one can be "
                         "cleared within its stones and its time. How deep do you get on three lives?"),
                      room.cutBottom(style.scale(70)),
                      {style.scale(15), style.palette.text, engine::Weight::Regular, engine::Align::Centre});
        scene(canvas, style, room);
    };
    return {.title = trLater("Endless run"),
            .columns = {items},
            .panel = panel,
            .arrange = [](Rect room, const common::Scale& u) { return cutCourseControls(room, u); }};
}

common::MenuItem Menus::packItem(const common::Path& file) {
    common::MenuItem item{.label = common::readableName(file.stem().string()), .shape = common::ItemShape::Card};
    try {
        const Course pack = packCourse(file);
        item.detail = tr(
            "Cleared: {cleared} of {count}",
            {{"cleared", profile_.progress(pack.key).at(difficulty_).stages.size()}, {"count", pack.levels->size()}});
        item.control = common::ActionControl{[this, pack] { openCourse(pack); }};
        item.picture = [levels = pack.levels](engine::Canvas& canvas, const common::Style& style, Rect area) {
            drawPlan(canvas, style, area, levels->front());
        };
    } catch (const std::runtime_error& error) {
        item.detail = tr("It can't be read. Click to see why.");
        item.control = common::ActionControl{[this, cause = std::string(error.what())] { profile_.interrupt(cause); }};
        item.picture = scenePainter("@@@|@f@|@@@");
    }
    return item;
}

common::MenuPage Menus::packsPage() {
    std::vector<common::MenuItem> items;
    const int pages = pagesFor(packs_.size());
    if (pages > 1) items.push_back(pageNumberItem(packPage_, pages));
    const auto rest = std::span(packs_).subspan(static_cast<std::size_t>(packPage_ - 1) * kTilesOnAPage);
    for (const common::Path& file : rest.first(std::min<std::size_t>(rest.size(), kTilesOnAPage)))
        items.push_back(packItem(file));
    const std::string advice = tr("Put level files that end in .txt into {folder}, and they appear here.",
                                  {{"folder", (profile_.folders().data / "packs").string()}});
    const auto panel = [advice, isEmpty = packs_.empty()](engine::Canvas& canvas, const common::Style& style,
                                                          Rect room) {
        drawParagraph(canvas, advice, room.cutBottom(style.scale(56)),
                      {style.scale(14), style.palette.muted, engine::Weight::Regular, engine::Align::Centre});
        if (isEmpty) scenePainter("#########|#/ @ D *#|# ### # #|#D  w  P#|#########", 3)(canvas, style, room);
    };
    return {
        .title = trLater("Level packs"),
        .columns = {items},
        .panel = panel,
        .arrange = [used = items.size(), count = static_cast<int>(packs_.size())](Rect room, const common::Scale& u) {
            room.cutBottom(u(60));
            std::vector<Rect> places;
            if (count > kTilesOnAPage) {
                places.push_back(room.cutTop(u(44)));
                room.cutTop(u(6));
            }
            common::append(places, tilesIn(room, u, std::min(count, kTilesOnAPage)));
            places.resize(used);
            return places;
        }};
}

}  // namespace digger
