#pragma once

#include "game/common/ui/shell.hpp"
#include "game/minesweeper/play/importer.hpp"
#include "game/minesweeper/profile/library/game_table.hpp"
#include "game/minesweeper/view/navigation.hpp"

namespace mines {

/// The table of all games. It holds the ids of those that it lists, and asks for the rows around the ones in view.
class GamesPage final : public common::Page {
public:
    GamesPage(Librarian& library, const Importer& importer, common::Shell& shell, Navigation& navigation);
    /// Games, or their stars, may have changed.
    void onShown() override { listAnew(); }
    void layOut(common::PageLayout& page) override;
    void scrollToTop() { list_.moveTo(0); }

    // For the pages on top of it.
    const GameFilter& filter() const { return filter_; }
    void setFilter(const GameFilter& filter);
    void listAnew();
    void takeAnswers();
    /// Whether ids() is what the filter lets through now.
    bool isUpToDate() const { return !listing_.isPending(); }
    const std::vector<GameId>& ids() const { return ids_; }
    /// What the filter lets through, and how many games that hides.
    std::string summary() const;

private:
    struct Listing {
        std::vector<GameId> ids;
        std::vector<ListedGame> games;  ///< around the ones in view
    };

    void takeRows(std::vector<ListedGame> games);
    void askForRows();
    void sortBy(GameColumn column);
    common::MenuItem itemFor(GameId id);

    Librarian& library_;
    const Importer& importer_;
    common::Shell& shell_;
    Navigation& navigation_;
    bool wasImporting_ = false;
    GameFilter filter_;
    GameOrder order_;
    common::ListWindow list_;

    bool hasListed_ = false;
    std::vector<GameId> ids_;
    std::map<GameId, ListedGame> rows_;
    int rowsAround_ = 0;  ///< the index for which they were asked
    int hidden_ = 0;
    common::Task<Listing> listing_;
    common::Task<std::vector<ListedGame>> reading_;
    common::Task<int> counting_;
};

}  // namespace mines
