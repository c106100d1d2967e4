#include "game/common/progress_line.hpp"
#include "game/minesweeper/cli/failures.hpp"
#include "game/minesweeper/cli/json_parts.hpp"
#include "game/minesweeper/cli/subcommands.hpp"
#include "game/minesweeper/profile/input.hpp"
#include "game/minesweeper/replay/sharing/board_code.hpp"
#include "game/minesweeper/replay/sharing/ptt.hpp"
#include "game/minesweeper/rules/difficulty.hpp"
#include "game/minesweeper/solver/efficiency/fewest_clicks.hpp"
#include "game/minesweeper/solver/efficiency/zini.hpp"

namespace mines {
namespace {

struct BoardReport {
    explicit BoardReport(SharedBoard shared)
        : board(std::move(shared)),
          threeBv(threeBvOf(Board(board.setup, board.field)).total),
          zini(ziniOf(board.field, Zini::Greedy)),
          humanZini(ziniOf(board.field, Zini::Human)) {
        if (const auto game = perfectGameOn(board.field)) fewestClicks = game->size();
        if (board.setup.board.problem()) return;
        code = codeOf(board);
        ptt = pttCodeOf(board.field);
    }

    common::Json json() const {
        const auto& [spec, rules, seed] = board.setup;
        return common::Json::object({{"width", spec.width},
                                     {"height", spec.height},
                                     {"mines", spec.mines},
                                     {"start", board.start ? cellJson(*board.start) : common::Json()},
                                     {"bits", board.field.bits()},
                                     {"3bv", threeBv},
                                     {"zini", zini},
                                     {"human_zini", humanZini},
                                     {"fewest_clicks", fewestClicks},
                                     {"ptt", ptt},
                                     {"code", code}});
    }

    std::string text() const {
        using engine::concat;
        return concat(notationOf(board.setup.board), ", ",
                      board.start ? concat("start at ", board.start->x, ',', board.start->y) : "no start", "\n  3BV ",
                      threeBv, ", ZiNi ", zini, ", human ZiNi ", humanZini, "\n  fewest clicks: ",
                      fewestClicks ? concat(*fewestClicks) : concat("too large to search; ZiNi's estimate is ", zini),
                      "\n  code: ", code.value_or("none"), "\n  PTT:  ", ptt.value_or("none"), '\n');
    }

    SharedBoard board;
    int threeBv;
    int zini;
    int humanZini;
    std::optional<std::size_t> fewestClicks;
    // Only a board that can be played has these.
    std::optional<std::string> code;
    std::optional<std::string> ptt;
};

SharedBoard loadBoard(const std::string& name) {
    Input input = loadInput(name);
    common::namingFile(name == "-" ? "stdin" : name, [&] { refusePuzzles(input); });
    if (input.replay) return sharedBoardOf(Game(input.replay->replay.log));
    if (!input.board)
        throw std::runtime_error(engine::inQuotes(name) +
                                 ": it is a position, whose mines are unknown; minesweeper solve gives its odds");
    return std::move(*input.board);
}

}  // namespace

void runBoard(common::Arguments arguments) {
    bool json = false;
    common::Options options;
    options.heading("Output");
    options.flag("json", "an array, with an object for each board", [&] { json = true; });
    addHelpOptions(
        options, "minesweeper",
        "Usage: minesweeper board [--json] CODE|FILE...\n\nPrints the 3BV, the ZiNi, the fewest clicks and the codes "
        "of boards.\n"
        "CODE is ours, a PTT code or URL, or MBF in hex. FILE is a replay, a board, or text with a code.\n");
    const auto names = options.parse(arguments, arguments.size());
    if (names.empty()) throw common::UsageError("board needs a code or a file");

    std::vector<common::Json> objects;
    Failures failures;
    for (const std::string& name : names) {
        common::noteProgress(&name - names.data(), std::ssize(names), "boards");
        failures.attempt([&] {
            const BoardReport report(loadBoard(name));
            objects.push_back(report.json());
            if (!json) common::print(report.text());
        });
    }
    if (json) common::print(common::Json::array(objects).text() + '\n');
    failures.throwLast();
}

}  // namespace mines
