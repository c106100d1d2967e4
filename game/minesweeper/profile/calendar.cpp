#include "game/minesweeper/profile/calendar.hpp"

#include <array>
#include <ctime>

namespace mines {

std::chrono::sys_seconds dateNow() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

std::chrono::sys_days localDayOf(std::chrono::sys_seconds date) {
    const auto time = static_cast<std::time_t>(date.time_since_epoch().count());
    std::tm local{};
    localtime_r(&time, &local);
    return std::chrono::floor<std::chrono::days>(date + std::chrono::seconds{local.tm_gmtoff});
}

std::string notationOf(std::chrono::sys_days day) {
    const std::chrono::year_month_day date{day};
    const std::tm fields{.tm_mday = static_cast<int>(unsigned{date.day()}),
                         .tm_mon = static_cast<int>(unsigned{date.month()}) - 1,
                         .tm_year = int{date.year()} - 1900};
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%F", &fields)};
}

}  // namespace mines
