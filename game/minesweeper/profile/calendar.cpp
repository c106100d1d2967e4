#include "game/minesweeper/profile/calendar.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <stdexcept>
#include "engine/core/strings.hpp"
#include "game/minesweeper/training/daily.hpp"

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

std::chrono::sys_seconds momentOf(std::chrono::local_seconds shown) {
    const auto time = static_cast<std::time_t>(shown.time_since_epoch().count());
    std::tm fields{};
    gmtime_r(&time, &fields);
    fields.tm_isdst = -1;
    return std::chrono::sys_seconds{std::chrono::seconds{std::mktime(&fields)}};
}

std::chrono::sys_days today() {
    return std::clamp(localDayOf(dateNow()), kFirstDay, kLastDay);
}

std::chrono::sys_days parseDay(std::string_view text) {
    using namespace std::chrono;
    std::vector<unsigned> numbers;
    for (const std::string_view piece : engine::split(engine::trimmed(text), '-')) {
        const auto number = engine::parseInteger<unsigned>(piece);
        if (!number) throw std::invalid_argument("expected YYYY-MM-DD, such as 2026-03-01");
        numbers.push_back(*number);
    }
    if (numbers.size() != 3) throw std::invalid_argument("expected YYYY-MM-DD, such as 2026-03-01");
    if (numbers[0] < 1970 || numbers[0] > 2999)
        throw std::invalid_argument("the year comes first, and must be from 1970 to 2999");
    const year_month_day date{year{static_cast<int>(numbers[0])}, month{std::min(numbers[1], 99U)},
                              day{std::min(numbers[2], 99U)}};
    if (!date.ok()) throw std::invalid_argument("the calendar has no such day");
    return date;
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
