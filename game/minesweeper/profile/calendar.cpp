#include "game/minesweeper/profile/calendar.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <stdexcept>
#include "engine/core/strings.hpp"
#include "game/minesweeper/training/daily.hpp"

namespace mines {
namespace {

std::chrono::sys_seconds shownHereAt(std::chrono::sys_seconds date) {
    const auto time = static_cast<std::time_t>(date.time_since_epoch().count());
    std::tm local{};
    localtime_r(&time, &local);
    return date + std::chrono::seconds{local.tm_gmtoff};
}

std::string inUtc(std::chrono::sys_seconds date, const char* format) {
    const auto time = static_cast<std::time_t>(date.time_since_epoch().count());
    std::tm utc{};
    gmtime_r(&time, &utc);
    std::array<char, 40> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, &utc)};
}

}  // namespace

std::chrono::sys_seconds keptDate(std::chrono::sys_seconds date) {
    constexpr std::chrono::sys_seconds kLast = std::chrono::sys_days{std::chrono::year{10'000} / 1 / 1};
    return std::clamp(date, kUnknownDate, kLast);
}

std::chrono::sys_seconds dateNow() {
    return keptDate(std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()));
}

std::chrono::sys_days localDayOf(std::chrono::sys_seconds date) {
    return std::chrono::floor<std::chrono::days>(shownHereAt(date));
}

std::string timeOfDayOf(std::chrono::sys_seconds date) {
    return inUtc(shownHereAt(date), "%R");
}

std::string isoNotationOf(std::chrono::sys_seconds date) {
    return inUtc(date, "%FT%TZ");
}

std::chrono::sys_seconds momentOf(std::chrono::local_seconds shown) {
    const auto time = static_cast<std::time_t>(shown.time_since_epoch().count());
    std::tm fields{};
    gmtime_r(&time, &fields);
    fields.tm_isdst = -1;
    return std::chrono::sys_seconds{std::chrono::seconds{std::mktime(&fields)}};
}

std::chrono::seconds restOfMinute() {
    const std::chrono::sys_seconds now = dateNow();
    return std::chrono::floor<std::chrono::minutes>(now) + std::chrono::minutes{1} - now;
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
