#pragma once

#include "game/minesweeper/profile/game_record.hpp"
#include "game/minesweeper/profile/library/database.hpp"

// How a game's record lies in the columns of a row.
namespace mines {

/// A game's or a note's turn in the statistics: its second, and twenty bits more.
using Place = std::int64_t;

/// The column `rules`: a digit for each, with those that part the categories first.
std::string digitsOf(const Rules& rules);

/// What games and notes have in common.
inline constexpr std::string_view kHeadingColumns = "id, date, shared, width, height, mines, rules, seed";
SqlValues headingOf(const GameRecord& record);
GameRecord takeHeading(Rows& row);

/// What follows that in a game.
inline constexpr std::string_view kResultColumns =
    "outcome, practice, cleared, time, three_bv, solved, left_clicks, right_clicks, chords";
GameRecord takeRecord(Rows& row);

/// A condition on a row, and the values of its question marks.
struct Condition {
    std::string sql = "1";
    SqlValues values;

    void add(std::string_view more, const SqlValues& moreValues = {});
};

Condition inCategory(const Category& category);

}  // namespace mines
