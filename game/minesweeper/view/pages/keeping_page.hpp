#pragma once

#include "game/minesweeper/play/exporter.hpp"
#include "game/minesweeper/view/pages/games_page.hpp"

namespace mines {

/// Exports or removes the games that the table lists, brings removed ones back, and backs all up.
class KeepingPage final : public common::Page {
public:
    KeepingPage(GamesPage& table, Librarian& library, Exporter& exporter, Navigation& navigation)
        : table_(table), library_(library), exporter_(exporter), navigation_(navigation) {}
    void onShown() override;
    void layOut(common::PageLayout& page) override;

private:
    void change(engine::Callback<void(Database&)> work);
    common::MenuItem formatItem();

    GamesPage& table_;
    Librarian& library_;
    Exporter& exporter_;
    Navigation& navigation_;
    ReplayFormat format_ = ReplayFormat::Own;
    int lastRemoved_ = 0;
    common::Task<int> counting_;
};

}  // namespace mines
