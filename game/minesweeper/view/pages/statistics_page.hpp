#pragma once

#include "game/common/ui/menu.hpp"
#include "game/minesweeper/profile/profile.hpp"
#include "game/minesweeper/view/navigation.hpp"

namespace mines {

std::string titleOfCategory(const Category& category);

/// The figures of one category at a time. They appear once the history has been read.
class StatisticsPage final : public common::Page {
public:
    StatisticsPage(const Category& shown, Profile& profile, common::Menu& menu, Navigation& navigation)
        : profile_(profile), menu_(menu), navigation_(navigation), shown_(shown), loading_(profile.loadStatistics()) {}
    void layOut(common::PageLayout& page) override;

private:
    void addControls(common::PageLayout& page, engine::Rect& room, const Tally& tally);
    common::MenuItem bestTimeItem(const common::PageLayout& page, const Tally& tally, std::size_t rank);
    common::MenuItem recordItem(const std::string& name, const std::optional<GameRecord>& game,
                                std::string (*valueOf)(const GameRecord&));

    Profile& profile_;
    common::Menu& menu_;
    Navigation& navigation_;
    Category shown_;
    Tallies tallies_;
    common::Task<Tallies> loading_;
};

}  // namespace mines
