#include "game/minesweeper/training/daily.hpp"

#include <array>

#include "engine/core/random.hpp"
#include "game/minesweeper/solver/dealing/no_guess.hpp"

namespace mines {
namespace {

// A daily seed is this mark, the day, and a count of the seeds that gave no board. So a game's setup tells its day, and
// the seeds that follow it are no other day's.
constexpr Seed kDailyMark = Seed{0xda11} << 36;
constexpr Seed kSeedsInADay = 1 << 16;
constexpr Seed kMostTries = 16;

constexpr std::chrono::days kOneDay{1};

}  // namespace

BoardSpec mainLevelOn(Day day) {
    constexpr std::array kWeek{kBeginner, kIntermediate, kIntermediate, kIntermediate, kExpert, kExpert, kExpert};
    return kWeek[std::chrono::weekday(day).iso_encoding() - 1];
}

Setup dailySetupOf(Daily daily) {
    using enum Grade;
    constexpr std::array<std::array<Grade, 7>, kDailyLevels.size()> kWeeks{
        {{Easy, Easy, Easy, Medium, Medium, Medium, Hard},
         {Easy, Easy, Medium, Hard, Hard, Hard, Evil},
         {Easy, Easy, Medium, Medium, Medium, Hard, Evil}}};
    const auto& week = kWeeks[std::ranges::find(kDailyLevels, daily.level) - kDailyLevels.begin()];
    Setup setup{daily.level, {}, kDailyMark + kSeedsInADay * (daily.day - kFirstDay).count()};
    setup.rules.setGrade(week[std::chrono::weekday(daily.day).iso_encoding() - 1]);
    return setup;
}

SharedBoard dailyBoardOf(Daily daily) {
    for (Setup setup = dailySetupOf(daily);; ++setup.seed) {
        engine::Random random(~setup.seed);
        const Cell start{1 + random.below(setup.board.width - 2), 1 + random.below(setup.board.height - 2)};
        if (auto field = dealMines(setup, start)) return {SharedBoard::Source::Dealt, setup, std::move(*field), start};
    }
}

std::optional<Day> dayOfDaily(const Setup& setup) {
    const Seed days = (setup.seed - kDailyMark) / kSeedsInADay;
    if (days > static_cast<Seed>((kLastDay - kFirstDay).count()) || setup.seed % kSeedsInADay >= kMostTries)
        return std::nullopt;
    const Day day = kFirstDay + std::chrono::days{days};
    const Rules& rules = setup.rules;
    const bool unaided = rules.guessing == Guessing::Luck && rules.obviousMines == ObviousMines::Left;
    if (!unaided || std::ranges::count(kDailyLevels, setup.board) == 0) return std::nullopt;
    return rules.grade == dailySetupOf({day, setup.board}).rules.grade ? std::optional(day) : std::nullopt;
}

std::optional<DailyResult> resultOf(Daily daily, const DailyResults& results) {
    const auto found = results.find(daily);
    return found == results.end() ? std::nullopt : std::optional(found->second);
}

bool hasStarOn(Day day, const DailyResults& results) {
    return std::ranges::any_of(kDailyLevels, [&](BoardSpec level) {
        const auto result = resultOf({day, level}, results);
        return result && result->ending == DailyResult::Ending::Won;
    });
}

bool hasStarOnEachDayOf(std::chrono::year_month month, const DailyResults& results) {
    for (Day day{month / 1}; day <= Day{month / std::chrono::last}; day += kOneDay) {
        if (!hasStarOn(day, results)) return false;
    }
    return true;
}

std::optional<Daily> nextDailyAfter(Daily daily, const DailyResults& results) {
    const auto place = static_cast<std::size_t>(std::ranges::find(kDailyLevels, daily.level) - kDailyLevels.begin());
    for (std::size_t ahead = 1; ahead <= kDailyLevels.size(); ++ahead) {
        const Daily next{daily.day, kDailyLevels[(place + ahead) % kDailyLevels.size()]};
        const auto result = resultOf(next, results);
        if (!result || result->ending == DailyResult::Ending::Unfinished) return next;
    }
    return std::nullopt;
}

DailyRun runOf(const DailyResults& results, Day today) {
    const bool undecided = !hasStarOn(today, results) && nextDailyAfter({today, kBeginner}, results);
    DailyRun run;
    int length = 0;
    std::optional<Day> lastWin;
    for (const auto& [daily, result] : results) {
        if (result.ending != DailyResult::Ending::Won || daily.day == lastWin) continue;
        length = daily.day - kOneDay == lastWin ? length + 1 : 1;
        lastWin = daily.day;
        run.longest = std::max(run.longest, length);
        if (daily.day == (undecided ? today - kOneDay : today)) run.present = length;
    }
    return run;
}

}  // namespace mines
