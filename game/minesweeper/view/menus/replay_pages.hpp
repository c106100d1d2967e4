#pragma once

#include <memory>

#include "game/common/ui/menu_page.hpp"
#include "game/minesweeper/view/screen_context.hpp"

// The menu pages that have to do with replays.
namespace mines {

/// The start of the names of a game's exported files.
std::string exportNameOf(const GameRecord& record);

/// Builds the page that writes a replay, which must outlive it, in another format. It never overwrites a file.
class ExportPage {
public:
    ExportPage(const OpenedReplay& opened, common::Path folder, const Theme& theme)
        : opened_(&opened), folder_(std::move(folder)), theme_(&theme) {}
    common::MenuPage operator()();

private:
    void write(ReplayFormat format);

    const OpenedReplay* opened_;
    common::Path folder_;
    const Theme* theme_;
    ReplayFormat format_ = ReplayFormat::Evf;
    std::string outcome_;
};

/// The player's own games, a page at a time.
class ReplayList {
public:
    ReplayList(const ReplayShelf& shelf, std::function<void(OpenedReplay)> watch)
        : shelf_(shelf), watch_(std::move(watch)) {}

    void setBest(std::vector<GameRecord> best);
    void setOthers(std::vector<GameRecord> latest, std::vector<GameRecord> starred);
    /// It refers to the list. `play` is its main action while there is nothing to watch.
    common::MenuPage page(const std::function<void()>& play);

private:
    enum List { Latest, Best, Starred };

    void watch(const GameRecord& record);
    common::MenuItem itemOf(const GameRecord& record);

    const ReplayShelf& shelf_;
    std::function<void(OpenedReplay)> watch_;
    std::array<std::vector<GameRecord>, 3> lists_;
    int list_ = Latest;
    int page_ = 1;
    std::string problem_;
};

}  // namespace mines
