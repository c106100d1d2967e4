#include "game/minesweeper/training/daily.hpp"
#include "game/common/json.hpp"
#include "game/minesweeper/cli/subcommands.hpp"
#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/replay/sharing/board_code.hpp"
#include "game/minesweeper/rules/notation.hpp"

namespace mines {

void runDaily(common::Arguments arguments) {
    bool json = false;
    Day day = today();
    std::optional<BoardSpec> chosen;
    common::Options options;
    options.heading("Output");
    options.value("date", "YYYY-MM-DD", "of another day than today",
                  [&](std::string_view text) { day = parseDay(text); });
    options.value("level", "LEVEL", "beginner, intermediate or expert; without it, the day's main board",
                  [&](std::string_view text) { chosen = parseName(kLevelNames, text); });
    options.flag("json", "an object with the date, the code and the grade", [&] { json = true; });
    addHelpOptions(
        options, "minesweeper",
        "Usage: minesweeper daily [--date YYYY-MM-DD] [--level LEVEL] [--json]\n\nPrints the code of the daily board. "
        "minesweeper --daily plays today's.\n");
    options.parse(arguments);

    const SharedBoard board = dailyBoardOf({day, chosen.value_or(mainLevelOn(day))});
    const std::string_view level = nameOf(kLevelNames, board.setup.board);
    const std::string_view grade = *gradeNameOf(board.setup.rules);
    if (json) {
        common::print(common::Json::object(
                          {{"date", notationOf(day)}, {"code", codeOf(board)}, {"grade", grade}, {"level", level}})
                          .text() +
                      '\n');
    } else {
        common::print(engine::concat(notationOf(day), "  ", codeOf(board), "  ", level, ", ", grade, '\n'));
    }
}

}  // namespace mines
