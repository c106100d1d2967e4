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

}  // namespace

Setup dailySetupOf(Day day) {
    using enum Grade;
    constexpr std::array<std::pair<BoardSpec, Grade>, 7> kWeek{{{kBeginner, Easy},
                                                                {kIntermediate, Easy},
                                                                {kIntermediate, Medium},
                                                                {kIntermediate, Hard},
                                                                {kExpert, Medium},
                                                                {kExpert, Hard},
                                                                {kExpert, Evil}}};
    const auto [board, grade] = kWeek[std::chrono::weekday(day).iso_encoding() - 1];
    Setup setup{board, {}, kDailyMark + kSeedsInADay * (day - kFirstDay).count()};
    setup.rules.setGrade(grade);
    return setup;
}

SharedBoard dailyBoardOf(Day day) {
    for (Setup setup = dailySetupOf(day);; ++setup.seed) {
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
    const Setup daily = dailySetupOf(day);
    const Rules& rules = setup.rules;
    const bool unaided = rules.guessing == Guessing::Luck && rules.obviousMines == ObviousMines::Left;
    return setup.board == daily.board && rules.grade == daily.rules.grade && unaided ? std::optional(day)
                                                                                     : std::nullopt;
}

DailyRun runOf(const DailyResults& results, Day today) {
    constexpr std::chrono::days kOneDay{1};
    const auto todays = results.find(today);
    const bool undecided = todays == results.end() || todays->second.ending == DailyResult::Ending::Unfinished;
    DailyRun run;
    int length = 0;
    Day lastWin;
    for (const auto& [day, result] : results) {
        if (result.ending != DailyResult::Ending::Won) continue;
        length = day == lastWin + kOneDay ? length + 1 : 1;
        lastWin = day;
        run.longest = std::max(run.longest, length);
        if (day == (undecided ? today - kOneDay : today)) run.present = length;
    }
    return run;
}

}  // namespace mines
