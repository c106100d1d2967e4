#pragma once

#include <chrono>
#include <string>

namespace mines {

std::chrono::sys_seconds dateNow();
/// The day that a calendar here shows at that moment.
std::chrono::sys_days localDayOf(std::chrono::sys_seconds date);
/// "2026-03-01"
std::string notationOf(std::chrono::sys_days day);

}  // namespace mines
