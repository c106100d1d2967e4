#pragma once

#include "game/common/ui/menu.hpp"
#include "game/minesweeper/profile/librarian.hpp"
#include "game/minesweeper/view/navigation.hpp"

namespace mines {

std::string titleOfCategory(const Category& category);
std::string titleOf(Scope scope);

/// The figures of one category at a time. They appear once the library has been read.
class StatisticsPage final : public common::Page {
public:
    StatisticsPage(const Category& shown, Librarian& library, common::Menu& menu, Navigation& navigation);
    void layOut(common::PageLayout& page) override;

private:
    void takeAnswers();
    void choose(Scope scope);
    common::MenuItem scopeItem();
    void addControls(common::PageLayout& page, engine::Rect& room, const Tally& tally);
    common::MenuItem bestTimeItem(const common::PageLayout& page, const Tally& tally, std::size_t rank);
    common::MenuItem recordItem(const std::string& name, const std::optional<GameRecord>& game,
                                std::string (*valueOf)(const GameRecord&));

    Librarian& library_;
    common::Menu& menu_;
    Navigation& navigation_;
    Category shown_;
    Scope scope_ = Scope::Here;
    bool scopeChanged_ = false;  ///< so an empty category makes way for the most played
    Tallies tallies_;
    bool hasImported_ = false;
    common::Task<Tallies> loading_;
    common::Task<bool> looking_;
};

}  // namespace mines
