#include "engine/core/strings.hpp"
#include "game/minesweeper/replay/formats/recording.hpp"

namespace mines {

std::optional<std::chrono::local_seconds> localDateOf(const std::array<int, 6>& fields) {
    using namespace std::chrono;
    const auto [yearNumber, monthNumber, dayNumber, hour, minute, second] = fields;
    if (yearNumber < 1990 || yearNumber > 2200 || monthNumber > 12 || dayNumber > 31 || hour > 23 || minute > 59 ||
        second > 60)
        return std::nullopt;
    const year_month_day date = year{yearNumber} / monthNumber / dayNumber;
    if (!date.ok()) return std::nullopt;
    return local_days{date} + hours{hour} + minutes{minute} + seconds{second};
}

std::optional<std::chrono::local_seconds> localDateIn(std::string_view text) {
    constexpr std::string_view kDigits = "0123456789";
    std::array<int, 6> fields{};
    for (int& field : fields) {
        text.remove_prefix(std::min(text.size(), text.find_first_of(kDigits)));
        const std::string_view digits = text.substr(0, text.find_first_not_of(kDigits));
        const auto number = engine::parseInteger<int>(digits);
        if (!number) return std::nullopt;
        field = *number;
        text.remove_prefix(digits.size());
    }
    if (fields[0] <= 31) std::swap(fields[0], fields[2]);
    return localDateOf(fields);
}

}  // namespace mines
