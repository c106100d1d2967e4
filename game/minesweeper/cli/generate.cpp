#include "game/common/program.hpp"
#include "game/common/progress_line.hpp"
#include "game/minesweeper/cli/board_options.hpp"
#include "game/minesweeper/cli/subcommands.hpp"
#include "game/minesweeper/rules/notation.hpp"
#include "game/minesweeper/solver/dealing/no_guess.hpp"
#include "game/minesweeper/text/errors.hpp"

namespace mines {

void runGenerate(common::Arguments arguments) {
    using engine::concat;
    BoardOptions board;
    std::optional<Cell> at;
    std::int64_t count = 1;
    common::Options options;
    board.addTo(options);
    options.heading("Output");
    options.value("at", "X,Y", "the first click, counted from 0 (default: the middle)",
                  [&](std::string_view text) { at = parseCell(text); });
    options.value("count", "K", "how many boards, for seeds N, N+1, ... (default: 1)",
                  [&](std::string_view text) { count = common::parseInRange(text, 1, 1'000'000'000); });
    addHelpOptions(options, "minesweeper",
                   "Usage: minesweeper generate [OPTION]...\n\n"
                   "Prints the boards that the window plays, a line each: W H X Y BITS.\n"
                   "X Y is the first click. BITS runs row by row, and 1 is a mine.\n");
    options.parse(arguments);

    Setup setup = board.appliedTo({.seed = common::freshSeed()});
    const auto [width, height] = setup.board.size();
    const Cell first = at.value_or(Cell{width / 2, height / 2});
    if (!setup.board.size().contains(first)) {
        throw common::UsageError(concat("--at is off the board: X runs to ", width - 1, " and Y to ", height - 1));
    }
    for (std::int64_t made = 0; made < count; ++made, ++setup.seed) {
        common::noteProgress(made, count, "boards");
        const auto field = dealMines(setup, first);
        if (!field) throw std::runtime_error(noGuessFailure(setup, first));
        common::print(concat(width, ' ', height, ' ', first.x, ' ', first.y, ' ', field->bits(), '\n'));
    }
}

}  // namespace mines
