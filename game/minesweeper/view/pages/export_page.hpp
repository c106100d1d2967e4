#pragma once

#include "game/common/ui/page.hpp"
#include "game/minesweeper/view/board/theme.hpp"
#include "game/minesweeper/view/document.hpp"

namespace mines {

/// Writes a replay, which must outlive it, in another format. It never overwrites a file.
class ExportPage final : public common::Page {
public:
    ExportPage(const OpenedReplay& opened, std::string player, common::Path folder, const Theme& theme)
        : opened_(opened), player_(std::move(player)), folder_(std::move(folder)), theme_(theme) {}
    void layOut(common::PageLayout& page) override;

private:
    void write(ReplayFormat format);

    const OpenedReplay& opened_;
    std::string player_;
    common::Path folder_;
    const Theme& theme_;
    ReplayFormat format_ = ReplayFormat::Evf;
    std::string outcome_;
};

}  // namespace mines
