#pragma once

// The daily boards.

#include <chrono>
#include <map>

#include "game/minesweeper/replay/sharing/shared_board.hpp"

namespace mines {

using Day = std::chrono::sys_days;

inline constexpr Day kFirstDay{std::chrono::year{1970} / 1 / 1};
inline constexpr Day kLastDay{std::chrono::year{2999} / 12 / 31};

inline constexpr std::array kDailyLevels{kBeginner, kIntermediate, kExpert};

/// One of a day's boards.
struct Daily {
    Day day;
    BoardSpec level;  ///< one of kDailyLevels

    friend auto operator<=>(const Daily&, const Daily&) = default;
};

/// The level of the day's board where none is named. It grows from Monday to Sunday.
BoardSpec mainLevelOn(Day day);
/// The grade grows from Monday to Sunday too.
Setup dailySetupOf(Daily daily);
/// Players compare their times, so a day must give the same board on every machine and in every release.
SharedBoard dailyBoardOf(Daily daily);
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
using DailyResults = std::map<Daily, DailyResult>;

std::optional<DailyResult> resultOf(Daily daily, const DailyResults& results);
/// At any level.
bool hasStarOn(Day day, const DailyResults& results);
bool hasStarOnEachDayOf(std::chrono::year_month month, const DailyResults& results);
/// The next board of that day, going round the levels, whose star can still be won.
std::optional<Daily> nextDailyAfter(Daily daily, const DailyResults& results);

struct DailyRun {
    int present = 0;  ///< up to today, or to yesterday while today is undecided
    int longest = 0;
};

/// Days in a row with a star.
DailyRun runOf(const DailyResults& results, Day today);

}  // namespace mines
