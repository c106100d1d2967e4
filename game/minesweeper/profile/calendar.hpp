#pragma once

#include <chrono>
#include <string>

namespace mines {

std::chrono::sys_seconds dateNow();
/// Within the days that have a daily board, whatever the clock says.
std::chrono::sys_days today();
/// The day that a calendar here shows at that moment.
std::chrono::sys_days localDayOf(std::chrono::sys_seconds date);
/// The moment at which a clock here showed that.
std::chrono::sys_seconds momentOf(std::chrono::local_seconds shown);
/// Throws std::invalid_argument.
std::chrono::sys_days parseDay(std::string_view text);
/// "2026-03-01"
std::string notationOf(std::chrono::sys_days day);

}  // namespace mines
