#include "game/minesweeper/cli/subcommands.hpp"
#include "game/minesweeper/play.hpp"

int main(int argc, char** argv) {
    return common::runProgram("minesweeper", {argv, argv + argc}, mines::kSubcommands, mines::play);
}
