#include "game/minesweeper/view/pages/files_page.hpp"

#include "engine/core/lists.hpp"
#include "game/common/storage/names.hpp"
#include "game/minesweeper/profile/input.hpp"
#include "game/minesweeper/profile/library/backup.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

using engine::Rect;

bool mayHoldABoard(const common::Path& file) {
    const std::string ending = engine::lowerCase(file.extension().string());
    return hasInputEnding(file) || ending == ".evfs" || ending == ".txt" || ending == kBackupEnding;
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

FilesPage::FilesPage(BrowsingPlaces places, Navigation& navigation)
    : places_(std::move(places)), navigation_(navigation) {}

void FilesPage::begin(Purpose purpose) {
    purpose_ = purpose;
    enter(folder_.empty() ? places_.home : folder_);
}

void FilesPage::beginChoosingFolder(engine::Callback<void(const common::Path&)> chosen) {
    chosen_ = std::move(chosen);
    begin(Purpose::ChooseFolder);
}

void FilesPage::enter(common::Path folder) {
    folder_ = std::move(folder);
    entries_.clear();
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder_, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        const std::string name = entry->path().filename();
        if (entry->is_directory(ignored)) {
            entries_.push_back({name, true});
        } else if (purpose_ != Purpose::ChooseFolder && entry->is_regular_file(ignored) && mayHoldABoard(name)) {
            entries_.push_back({name, false});
        }
    }
    problem_ = error ? error.message() : "";
    // Hidden folders come last: Wine keeps other programs' replays in one.
    engine::sortBy(entries_, [](const Entry& entry) {
        return std::tuple(entry.name.starts_with('.'), !entry.isFolder, engine::lowerCase(entry.name));
    });
    list_.moveTo(0);
}

common::MenuItem FilesPage::itemFor(const Entry& entry, const common::Scale& u) {
    const auto choose = [this, path = folder_ / entry.name, isFolder = entry.isFolder] {
        if (isFolder) return enter(path);
        if (purpose_ == Purpose::Import) return navigation_.open({Collection{path}});
        navigation_.openFile(path);
    };
    return {shortName(entry.name, u.upright() ? 42 : 72),
            "",
            common::ActionControl{choose},
            common::ItemShape::Row,
            entry.isFolder ? drawFolderSign : drawFileSign,
            entry.isFolder ? tr("folder") : ""};
}

std::string FilesPage::advice() const {
    switch (purpose_) {
        case Purpose::Open: return tr("Choose a replay, a board or a position.");
        case Purpose::Import: return tr("Choose one file, or import a folder with all that is in it.");
        case Purpose::ChooseFolder: break;
    }
    return tr("Go to the folder that it should be saved in.");
}

common::MenuItem FilesPage::folderItem() {
    if (purpose_ == Purpose::ChooseFolder)
        return common::mainItem(tr("Save in this folder"), [this] { chosen_(folder_); });
    common::MenuItem importAll =
        common::buttonItem(tr("Import this whole folder"), [this] { navigation_.open({Collection{folder_}}); });
    if (purpose_ == Purpose::Import) importAll.shape = common::ItemShape::MainButton;
    return importAll;
}

void FilesPage::layOut(common::PageLayout& page) {
    const common::Scale& u = page.u;
    const int gap = u(6);
    Rect room = page.begin(trLater("Files"), advice());
    Rect top = room.cutTop(u(42));
    const auto goUp = [this] { enter(folder_.parent_path()); };
    page.addGrid(top.cutLeft(u(180)), {2, 1}, gap,
                 {common::buttonItem(tr("Up"), goUp, folder_ != places_.top),
                  common::buttonItem(tr("Home"), [this] { enter(places_.home); })});
    page.line(top.inset(u(10), 0), shortName(folder_, u.upright() ? 30 : 66), {u(15), page.palette.muted});

    const Rect foot = room.cutBottom(u(u.upright() ? 90 : 42));
    room = room.inset(0, gap);
    list_.fit(entries_.size(), room.h / u(42));
    page.addGrid(foot, u.upright() ? engine::Size{1, 2} : engine::Size{2, 1}, gap, {list_.pageItem(), folderItem()});
    page.addList(list_, room, u(4), [&](int index) { return itemFor(entries_[index], u); });
    if (!entries_.empty() || (purpose_ == Purpose::ChooseFolder && problem_.empty())) return;
    page.line(room, problem_.empty() ? tr("There are no replays, boards or folders here.") : problem_,
              {u(15), page.palette.muted, engine::Weight::Regular, engine::Align::Centre});
}

}  // namespace mines
