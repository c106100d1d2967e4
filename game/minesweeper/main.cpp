#include "game/common/program.hpp"
#include "game/minesweeper/cli/subcommands.hpp"
#include "game/minesweeper/play.hpp"

int main(int argc, char** argv) {
    return common::runProgram("minesweeper", {argv, argv + argc}, [](common::Arguments arguments) {
        for (const mines::Subcommand& subcommand : mines::kSubcommands) {
            if (!arguments.empty() && arguments[0] == subcommand.name) return subcommand.run(arguments.subspan(1));
        }
        mines::play(arguments);
    });
}
