#pragma once

#include "game/common/ui/page.hpp"
#include "game/minesweeper/profile/librarian.hpp"
#include "game/minesweeper/view/navigation.hpp"

namespace mines {

/// The calendar of daily boards.
class DailyPage final : public common::Page {
public:
    DailyPage(Librarian& library, Navigation& navigation);
    void layOut(common::PageLayout& page) override;

private:
    void addDay(common::PageLayout& page, engine::Rect side);
    void addMonth(common::PageLayout& page, engine::Rect room);

    Navigation& navigation_;
    std::optional<Day> chosen_;                     ///< without one it follows today
    std::optional<std::chrono::year_month> month_;  ///< likewise
    DailyResults results_;
    common::Task<DailyResults> loading_;
};

/// A button for each of the day's boards, with how it went.
std::vector<common::MenuItem> dailyItems(Day day, const DailyResults& results, Navigation& navigation);
/// "4 days in a row", or how to begin a run.
std::string runText(const DailyResults& results);

}  // namespace mines
