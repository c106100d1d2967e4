#pragma once

#include "game/minesweeper/view/pages/games_page.hpp"

namespace mines {

/// Changes the filter of the table of games, which shows each change at once.
class FilterPage final : public common::Page {
public:
    FilterPage(GamesPage& table, Librarian& library, common::Menu& menu)
        : table_(table), menu_(menu), loading_(library.ask(filterChoicesOf)) {}
    void layOut(common::PageLayout& page) override;

private:
    template <class Value>
    void set(Value GameFilter::*field, const Value& value);
    template <class Enum>
    common::MenuItem itemFor(std::string label, Enum GameFilter::*field, std::span<const char* const> names);
    /// "Any", and then `values`.
    template <class Value>
    common::MenuItem itemAmong(std::string label, std::optional<Value> GameFilter::*field,
                               const std::vector<Value>& values, std::string (*titleOf)(const Value&));
    common::MenuItem switchFor(std::string label, bool GameFilter::*field);
    std::vector<GameFilter::Range<Day>> periods() const;

    GamesPage& table_;
    common::Menu& menu_;
    FilterChoices choices_;
    common::Task<FilterChoices> loading_;
};

/// What it lets through: "Expert · Won". Empty if that is every game.
std::string summaryOf(const GameFilter& filter);

}  // namespace mines
