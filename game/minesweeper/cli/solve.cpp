#include "engine/core/strings.hpp"
#include "game/common/json.hpp"
#include "game/common/program.hpp"
#include "game/minesweeper/cli/json_parts.hpp"
#include "game/minesweeper/cli/subcommands.hpp"
#include "game/minesweeper/profile/input.hpp"
#include "game/minesweeper/solver/guessing/player.hpp"
#include "game/minesweeper/text/errors.hpp"
#include "game/minesweeper/text/hint_text.hpp"

namespace mines {
namespace {

struct CountedPosition {
    Position position;
    Odds odds;  ///< exact
};

Position positionIn(const Input& input, std::optional<int> mines) {
    refusePuzzles(input);
    if (input.replay) return lastPositionOf(Game(input.replay->replay.log));
    if (!input.study) throw std::runtime_error("it is a board with nothing open; minesweeper board describes it");
    if (input.study->lacksTotal && !mines)
        throw std::runtime_error("it doesn't say how many mines there are; add --mines N");
    return input.study->position;
}

CountedPosition loadCounted(const std::string& name, std::optional<int> mines) {
    const Input input = loadInput(name);
    return common::namingFile(name == "-" ? "stdin" : name, [&] {
        Position position = positionIn(input, mines);
        position.mines = mines.value_or(position.mines);
        Counter counter;
        Odds odds = oddsOf(position, counter);
        if (odds.status != CountStatus::Exact) throw std::runtime_error(problemWith(position, odds));
        return CountedPosition{std::move(position), std::move(odds)};
    });
}

std::string chanceTable(const Odds& odds) {
    constexpr double kLastDigit = 1e-12;
    std::string text;
    forEachPoint(odds.chances.size(), [&](Cell cell) {
        if (const auto chance = odds.chances[cell]) {
            // A printed 0 or 1 means certain, so nothing else may round to one.
            const bool certain = *chance == 0 || *chance == 1;
            text += engine::fixed(certain ? *chance : std::clamp(*chance, kLastDigit, 1 - kLastDigit), 12);
        } else {
            text += '-';
        }
        text += cell.x + 1 < odds.chances.size().w ? ' ' : '\n';
    });
    return text;
}

/// It takes nothing as known, not even a flag, so that it can be checked from its numbers alone.
common::Json proofJson(Position position, Cell near) {
    std::ranges::replace(position.cells.values(), Sight::Flagged, Sight::Covered);
    const Hint hint = findEasiestCellToOpen(position, near).value();
    const BoardProof proof = withPlainMinesProved(hint.proof, hint.provenMines, position);
    return common::Json::object({{"cell", cellJson(hint.advice.cell)},
                                 {"numbers", cellsJson(numbersIn(proof))},
                                 {"uses_total", usesTotal(proof)},
                                 {"steps", stepsJson(proof)},
                                 {"text", explanationOf(hint, position)}});
}

common::Json solutionJson(const CountedPosition& counted) {
    using common::Json;

    const auto& chances = counted.odds.chances;
    std::vector<Json> rows;
    std::vector<Json> row;
    std::vector<Json> safe;
    std::vector<Json> mines;
    forEachPoint(chances.size(), [&](Cell cell) {
        if (chances[cell] == 0) safe.push_back(cellJson(cell));
        if (chances[cell] == 1) mines.push_back(cellJson(cell));
        row.emplace_back(chances[cell]);
        if (cell.x + 1 < chances.size().w) return;
        rows.push_back(Json::array(row));
        row.clear();
    });
    const auto best = bestMoveIn(counted.position);
    const auto easiest =
        safe.empty() ? findHint(counted.position, {}) : findEasiestCellToOpen(counted.position, best.value_or(Cell{}));
    return Json::object({{"probabilities", Json::array(rows)},
                         {"safe", Json::array(safe)},
                         {"mines", Json::array(mines)},
                         {"best", best ? cellJson(*best) : Json()},
                         {"pattern", patternJson(easiest)},
                         {"pattern_grade", patternGradeJson(easiest)},
                         {"pattern_cell", easiest && easiest->pattern ? cellJson(easiest->advice.cell) : Json()},
                         {"proof", safe.empty() ? Json() : proofJson(counted.position, *best)}});
}

}  // namespace

void runSolve(common::Arguments arguments) {
    bool json = false;
    common::Options options;
    std::optional<int> mines;
    options.heading("Position");
    options.value("mines", "N", "the number of mines on the whole board, in place of the file's",
                  [&](std::string_view text) {
                      mines = static_cast<int>(
                          common::parseInRange(text, 0, std::int64_t{BoardSpec::kMaxSide} * BoardSpec::kMaxSide));
                  });
    options.heading("Output");
    options.flag("json", "also give the safe cells, the mines, the best move, the pattern and a proof",
                 [&] { json = true; });
    addHelpOptions(options, "minesweeper",
                   "Usage: minesweeper solve [--json] [--mines N] FILE\n\n"
                   "Prints each covered cell's exact chance of being a mine. With - it reads stdin.\n"
                   "A .mine file's first line is WIDTHxHEIGHTxMINES. Rows of 0-8, H (covered) and F (flagged) follow.\n"
                   "FILE may also be Metasweeper's .board or list of rows, or a replay, for its last position.\n");
    const auto files = options.parse(arguments, 1);
    if (files.empty()) throw common::UsageError("solve needs a file, or - for stdin");
    const CountedPosition counted = loadCounted(files[0], mines);
    common::print(json ? solutionJson(counted).text() + '\n' : chanceTable(counted.odds));
}

}  // namespace mines
