#include "game/minesweeper/view/pages/files_page.hpp"

#include "engine/graphics/text.hpp"
#include "game/common/storage/names.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/menu_items.hpp"

namespace mines {
namespace {

using engine::Rect;

struct BrowserLayout {
    BrowserLayout(Rect room, const common::Scale& u) {
        const int gap = u(6);
        Rect top = room.cutTop(u(42));
        items = common::gridOf(top.cutLeft(u(180)), {2, 1}, gap);
        path = top.inset(u(10), 0);
        room.cutTop(gap);
        common::append(items, u.upright() ? common::gridOf(room.cutBottom(u(90)), {1, 2}, gap)
                                          : common::gridOf(room.cutBottom(u(42)), {2, 1}, gap));
        room.cutBottom(gap);
        list = room;
        rows = std::max(1, room.h / u(42));
        common::append(items, common::gridOf(room, {1, rows}, u(4)));
    }

    Rect path;
    Rect list;
    int rows;
    std::vector<Rect> items;
};

bool mayHoldABoard(const common::Path& file) {
    const std::string ending = engine::lowerCase(file.extension().string());
    return formatOf(file) || ending == ".evfs" || ending == ".mine" || ending == ".txt";
}

/// A name of any bytes, cut to about `longest` of them in its middle.
std::string shortName(const std::string& bytes, std::size_t longest) {
    std::string name = common::readableName(bytes);
    if (name.size() <= longest) return name;
    return engine::concat(name.substr(0, engine::startOfCharacter(name, longest / 3)), "…",
                          name.substr(engine::startOfCharacter(name, name.size() - longest * 2 / 3)));
}

void drawFolderSign(engine::Canvas& canvas, const common::Style& style, Rect area) {
    const auto& [palette, u] = style;
    Rect folder = area.centred({u(22), u(18)});
    canvas.fillRounded(Rect::of(folder.origin(), {u(10), u(8)}), u(2), palette.warning);
    folder.cutTop(u(3));
    canvas.fillRounded(folder, u(2), palette.warning);
}

void drawFileSign(engine::Canvas& canvas, const common::Style& style, Rect area) {
    drawIcon(canvas, style, common::Icon::Play, area, style.palette.accent);
}

}  // namespace

void FileBrowser::begin(Purpose purpose) {
    purpose_ = purpose;
    enter(folder_.empty() ? context_.places.home : folder_);
}

void FileBrowser::enter(common::Path folder) {
    folder_ = std::move(folder);
    entries_.clear();
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder_, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        const std::string name = entry->path().filename();
        if (entry->is_directory(ignored)) {
            entries_.push_back({name, true});
        } else if (entry->is_regular_file(ignored) && mayHoldABoard(name)) {
            entries_.push_back({name, false});
        }
    }
    problem_ = error ? error.message() : "";
    // Hidden folders come last: Wine keeps other programs' replays in one.
    std::ranges::sort(entries_, {}, [](const Entry& entry) {
        return std::tuple(entry.name.starts_with('.'), !entry.isFolder, engine::lowerCase(entry.name));
    });
    window_.moveTo(0);
    context_.shell.expectEcho();
}

common::MenuItem FileBrowser::itemOf(const Entry& entry) {
    const auto choose = [this, path = folder_ / entry.name, isFolder = entry.isFolder] {
        if (isFolder) {
            enter(path);
        } else if (purpose_ == Purpose::Import) {
            importFrom_(path);
        } else {
            context_.navigation.openFile(path);
        }
    };
    return {shortName(entry.name, context_.shell.style().scale.upright() ? 42 : 72), "", common::ActionControl{choose},
            common::ItemShape::Row, entry.isFolder ? drawFolderSign : drawFileSign};
}

common::MenuPage FileBrowser::page() {
    const common::Scale scale = context_.shell.style().scale;
    window_.fit(entries_.size(), BrowserLayout(common::roomOnAPage(context_.shell.window()), scale).rows);
    const auto importAll = [this] { importFrom_(folder_); };
    std::vector items{common::buttonItem(
                          tr("Up"), [this] { enter(folder_.parent_path()); }, folder_ != context_.places.top),
                      common::buttonItem(tr("Home"), [this] { enter(context_.places.home); }), window_.pageItem(),
                      purpose_ == Purpose::Import ? common::mainItem(tr("Import this whole folder"), importAll)
                                                  : common::buttonItem(tr("Import this whole folder"), importAll)};
    for (int index = window_.first(); index < window_.end(); ++index) items.push_back(itemOf(entries_[index]));

    std::string emptiness;
    if (entries_.empty()) emptiness = problem_.empty() ? tr("There are no replays, boards or folders here.") : problem_;
    const auto panel = [emptiness, path = shortName(folder_, scale.upright() ? 30 : 66)](
                           engine::Canvas& canvas, const common::Style& style, Rect room) {
        const auto& [palette, u] = style;
        const BrowserLayout places(room, u);
        drawText(canvas, path, places.path, {u(15), palette.muted});
        drawRuledLines(canvas, style, std::span(places.items).last(places.rows));
        drawText(canvas, emptiness, places.list,
                 {u(15), palette.muted, engine::Weight::Regular, engine::Align::Centre});
    };
    common::MenuPage page{.title = trLater("Files"),
                          .columns = {items},
                          .note = purpose_ == Purpose::Open
                                      ? tr("Choose a replay, a board or a position.")
                                      : tr("Choose one file, or import a folder with all that is in it."),
                          .panel = panel,
                          .arrange = [used = items.size()](Rect room, const common::Scale& u) {
                              std::vector<Rect> places = BrowserLayout(room, u).items;
                              places.resize(used);
                              return places;
                          }};
    window_.addScrollingTo(page);
    return page;
}

}  // namespace mines
