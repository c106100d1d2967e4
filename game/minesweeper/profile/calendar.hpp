#pragma once

#include <chrono>
#include <string>

namespace mines {

/// A file without a date has this one, and so has whatever happens while the clock shows a time before 1970.
inline constexpr std::chrono::sys_seconds kUnknownDate{};

/// The nearest that our files can hold.
std::chrono::sys_seconds keptDate(std::chrono::sys_seconds date);
std::chrono::sys_seconds dateNow();
/// Within the days that have a daily board, whatever the clock says.
std::chrono::sys_days today();
/// Until the clock next shows a full minute. A day begins at one, however the clock or the time zone is changed.
std::chrono::seconds restOfMinute();
/// The day that a calendar here shows at that moment.
std::chrono::sys_days localDayOf(std::chrono::sys_seconds date);
/// "14:05", by a clock here.
std::string timeOfDayOf(std::chrono::sys_seconds date);
/// "2026-03-01T14:05:00Z"
std::string isoNotationOf(std::chrono::sys_seconds date);
/// The moment at which a clock here showed that.
std::chrono::sys_seconds momentOf(std::chrono::local_seconds shown);
/// Throws std::invalid_argument.
std::chrono::sys_days parseDay(std::string_view text);
/// "2026-03-01"
std::string notationOf(std::chrono::sys_days day);

}  // namespace mines
