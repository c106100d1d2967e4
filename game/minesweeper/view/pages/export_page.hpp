#pragma once

#include <memory>

#include "game/common/ui/menu_page.hpp"
#include "game/minesweeper/view/screen_context.hpp"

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

}  // namespace mines
