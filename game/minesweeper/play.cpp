#include "game/minesweeper/play.hpp"

#include "engine/core/strings.hpp"
#include "engine/window.hpp"
#include "game/common/program.hpp"
#include "game/minesweeper/cli/board_options.hpp"
#include "game/minesweeper/cli/subcommands.hpp"
#include "game/minesweeper/view/scene.hpp"

namespace mines {
namespace {

std::string usage() {
    std::string text =
        "Usage: minesweeper [OPTION]...\n       minesweeper COMMAND [OPTION]...\n\n"
        "Plays Minesweeper. Left click opens, right click marks, R restarts and Q quits.\n\n"
        "Commands (each has its own --help):\n";
    for (const Subcommand& subcommand : kSubcommands) {
        text += engine::concat("  ", subcommand.name, std::string(24 - subcommand.name.size(), ' '), subcommand.summary,
                               '\n');
    }
    return text;
}

}  // namespace

void play(common::Arguments arguments) {
    BoardOptions board;
    common::DisplayOptions display{.window = {.title = "Minesweeper"}};
    common::Options options;
    board.addTo(options);
    addDisplayOptions(options, display);
    addHelpOptions(options, "minesweeper", usage());
    options.parse(arguments);

    display.log(engine::concat("minesweeper ", common::version()));
    engine::Window window(display.window, display.log);
    MinesweeperScene scene(board.appliedTo({.seed = common::freshSeed()}), window, display.log);
    runLoop(window, scene);
}

}  // namespace mines
