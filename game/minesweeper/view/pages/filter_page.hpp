#pragma once

#include "game/minesweeper/view/pages/games_page.hpp"

namespace mines {

/// Changes the filter of the table of games, which shows each change at once.
class FilterPage final : public common::Page {
public:
    FilterPage(GamesPage& table, common::Menu& menu) : table_(table), menu_(menu), years_(table.years()) {}
    void layOut(common::PageLayout& page) override;

private:
    template <class Value>
    void set(Value GameFilter::*field, const Value& value);
    template <class Enum>
    common::MenuItem itemFor(std::string label, Enum GameFilter::*field, std::span<const char* const> names);
    common::MenuItem periodItem();

    GamesPage& table_;
    common::Menu& menu_;
    std::vector<int> years_;
};

/// What it lets through: "Expert · Won". Empty if that is every game.
std::string summaryOf(const GameFilter& filter);

}  // namespace mines
