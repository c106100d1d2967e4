#pragma once

#include "game/common/ui/page.hpp"
#include "game/minesweeper/profile/librarian.hpp"

namespace mines {

/// The totals over all games, and a row for each category, with the most played first.
class OverviewPage final : public common::Page {
public:
    OverviewPage(Librarian& library, Scope scope, engine::Callback<void(const Category&)> show);
    void layOut(common::PageLayout& page) override;

private:
    common::MenuItem itemFor(const Category& category, const common::PageLayout& page) const;

    Scope scope_;
    engine::Callback<void(const Category&)> show_;
    Tallies tallies_;
    DailyResults dailies_;
    common::Task<Tallies> loadingTallies_;
    common::Task<DailyResults> loadingDailies_;
    common::ListWindow list_;
};

}  // namespace mines
