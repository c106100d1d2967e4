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
    Navigation& navigation_;
    std::chrono::year_month month_;
    DailyResults results_;
    common::Task<DailyResults> loading_;
};

/// "Expert · Hard no-guess", and how the day went.
std::array<std::string, 2> linesAbout(Day day, const DailyResults& results);
/// The last seven days, as a picture.
common::Painter weekPainter(const DailyResults& results, Day today);

}  // namespace mines
