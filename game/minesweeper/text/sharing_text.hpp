#pragma once

#include "game/minesweeper/replay/par.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/training/daily.hpp"

namespace mines {

/// `day` is empty unless it is a daily board.
std::string shareLineOf(const SharedBoard& board, std::string_view day, const Duel& duel);

/// "December 2026"
std::string titleOf(std::chrono::year_month month);
/// "Mon"
std::string shortTitleOf(std::chrono::weekday day);
std::string explanationOf(const DailyResult& result);

/// How a win's clicks compare with the fewest.
std::string commentOn(const Par& par, int clicks);

}  // namespace mines
