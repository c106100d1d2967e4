#pragma once

#include "game/common/ui/shell.hpp"
#include "game/minesweeper/play/importer.hpp"
#include "game/minesweeper/view/navigation.hpp"

namespace mines {

/// The table of all games.
class GamesPage final : public common::Page {
public:
    GamesPage(Profile& profile, const Importer& importer, common::Shell& shell, Navigation& navigation)
        : profile_(profile), importer_(importer), shell_(shell), navigation_(navigation) {}
    /// Games, or their stars, may have changed.
    void onShown() override { loading_ = profile_.listGames(); }
    void layOut(common::PageLayout& page) override;
    void scrollToTop() { list_.moveTo(0); }

    const GameFilter& filter() const { return filter_; }
    void setFilter(const GameFilter& filter);
    long long count() const { return std::ssize(rows_); }
    /// Those in which there are games, the latest first.
    std::vector<int> years() const;

private:
    void takeNewGames();
    void sortBy(GameColumn column);
    common::MenuItem itemFor(const GameRow& row);

    Profile& profile_;
    const Importer& importer_;
    common::Shell& shell_;
    Navigation& navigation_;
    bool wasImporting_ = false;
    common::Task<AllGames> loading_;
    std::optional<AllGames> games_;
    GameFilter filter_;
    GameOrder order_;
    std::vector<GameRow> rows_;
    common::ListWindow list_;
};

}  // namespace mines
