#pragma once

// The daily board.

#include <chrono>
#include <map>

#include "game/minesweeper/replay/sharing/shared_board.hpp"

namespace mines {

using Day = std::chrono::sys_days;

inline constexpr Day kFirstDay{std::chrono::year{1970} / 1 / 1};
inline constexpr Day kLastDay{std::chrono::year{2999} / 12 / 31};

/// The level and the grade, which grow from Monday to Sunday.
Setup dailySetupOf(Day day);
/// Players compare their times, so a day must give the same board on every machine and in every release.
SharedBoard dailyBoardOf(Day day);
/// Nothing for any other board.
std::optional<Day> dayOfDaily(const Setup& setup);

/// How the first attempt at a daily board went.
struct DailyResult {
    enum class Ending { Unfinished, Won, Helped, Lost, GivenUp };

    std::uint64_t game = 0;
    Ending ending = Ending::Unfinished;
    engine::Millis time{};
};

/// By the board's day, whenever it was played. So no change of the clock touches them.
using DailyResults = std::map<Day, DailyResult>;

struct DailyRun {
    int present = 0;  ///< up to today, or to yesterday while today is undecided
    int longest = 0;
};

/// Days in a row that were won.
DailyRun runOf(const DailyResults& results, Day today);

}  // namespace mines
