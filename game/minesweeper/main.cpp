#include "game/minesweeper/cli/subcommands.hpp"
#include "game/minesweeper/open_window.hpp"

int main(int argc, char** argv) {
    return common::runProgram("minesweeper", {argv, argv + argc}, mines::kSubcommands, mines::openWindow);
}
