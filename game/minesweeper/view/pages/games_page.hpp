#pragma once

#include "game/minesweeper/view/pages/list_window.hpp"
#include "game/minesweeper/view/screen_context.hpp"

namespace mines {

/// Goes to the replay of one of our own games, or says why it can't.
void watchOwnGame(const GameRecord& record, const ScreenContext& context);

/// The table of all games, and its filter.
class GamesTable {
public:
    /// Both must outlive it.
    GamesTable(common::Menu& menu, const ScreenContext& context, std::function<void()> browseToImport)
        : menu_(menu), context_(context), browseToImport_(std::move(browseToImport)) {}

    void open();
    /// Games, or their stars, may have changed.
    void reloadIfOpened();

private:
    void reload();
    void sortBy(GameColumn column);
    void arrangeRows();
    void openFilter();
    void watch(const GameRow& row) const;
    common::MenuPage page();

    common::Menu& menu_;
    const ScreenContext& context_;
    std::function<void()> browseToImport_;
    std::shared_ptr<const AllGames> games_;  ///< null until they have been read
    GameFilter filter_;
    GameOrder order_;
    std::vector<GameRow> rows_;
    ListWindow window_;
};

}  // namespace mines
