#include "game/minesweeper/training/daily.hpp"

#include <set>

#include "game/minesweeper/replay/sharing/board_code.hpp"
#include "game/minesweeper/solver/dealing/grade.hpp"
#include "tests/support/test.hpp"

namespace mines {
namespace {

using Ending = DailyResult::Ending;

Day dayNumber(int number) {
    return kFirstDay + std::chrono::days{number};
}

TEST_CASE("daily: each level has a board of its own each day, of its grade, and the main one grows all week") {
    const Day monday{std::chrono::year{2026} / 12 / 21};
    std::set<std::string> boards;
    std::pair<int, Grade> yesterday;
    for (Day day = monday; day < monday + std::chrono::days{14}; day += std::chrono::days{1}) {
        for (const BoardSpec level : kDailyLevels) {
            const SharedBoard board = dailyBoardOf({day, level});
            CHECK(board.field.spec() == level);
            CHECK(gradeOf(board.field, board.start.value()) == board.setup.rules.grade);
            CHECK(boards.insert(board.field.bits()).second);
            CHECK(dayOfDaily(findBoardIn(codeOf(board)).value().setup) == day);
        }
        const Setup main = dailySetupOf({day, mainLevelOn(day)});
        const std::pair hardness{main.board.mines, main.rules.grade.value()};
        if (std::chrono::weekday(day) != std::chrono::Monday) CHECK(hardness > yesterday);
        yesterday = hardness;
    }
    CHECK(dayOfDaily(dailyBoardOf({kFirstDay, kBeginner}).setup) == kFirstDay);
    CHECK(dayOfDaily(dailyBoardOf({kLastDay, kExpert}).setup) == kLastDay);
    CHECK_FALSE(dayOfDaily({kBeginner, dailySetupOf({monday, kBeginner}).rules, 7}));
}

TEST_CASE("daily: a star at any level keeps the run, which waits while one can still be won today") {
    DailyResults results;
    for (const int won : {1, 2, 3, 5, 6}) results[{dayNumber(won), kDailyLevels[won % 3]}].ending = Ending::Won;
    results[{dayNumber(6), kExpert}].ending = Ending::Won;
    CHECK(runOf(results, dayNumber(6)).present == 2);
    CHECK(runOf(results, dayNumber(7)).present == 2);
    CHECK(runOf(results, dayNumber(8)).present == 0);
    CHECK(runOf(results, dayNumber(2)).longest == 3);
    for (const BoardSpec level : kDailyLevels) {
        CHECK(runOf(results, dayNumber(7)).present == 2);
        results[{dayNumber(7), level}].ending = Ending::Lost;
    }
    CHECK(runOf(results, dayNumber(7)).present == 0);
    results[{dayNumber(4), kBeginner}].ending = Ending::Won;
    CHECK(runOf(results, dayNumber(7)).longest == 6);
}

TEST_CASE("daily: a month earns its mark with a star on each of its days") {
    const auto february = std::chrono::year{1970} / 2;
    DailyResults results;
    for (int day = 31; day < 59; ++day) {
        results[{dayNumber(day), kExpert}].ending = Ending::Helped;
        CHECK_FALSE(hasStarOnEachDayOf(february, results));
        results[{dayNumber(day), kBeginner}].ending = Ending::Won;
    }
    CHECK(hasStarOnEachDayOf(february, results));
}

}  // namespace
}  // namespace mines
