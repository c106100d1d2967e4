#include "game/common/json.hpp"
#include "game/common/program.hpp"
#include "game/minesweeper/cli/json_parts.hpp"
#include "game/minesweeper/cli/replay_reader.hpp"
#include "game/minesweeper/cli/subcommands.hpp"
#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/replay/playback.hpp"
#include "game/minesweeper/text/hint_text.hpp"
#include "game/minesweeper/text/verdict_text.hpp"

namespace mines {
namespace {

using common::Json;

double inSeconds(engine::Millis time) {
    return static_cast<double>(time.count()) / 1000;
}

std::string cellName(Cell cell) {
    return engine::concat(cell.x, ',', cell.y);
}

Json findingJson(const Finding& finding, const Position& position) {
    Json hint;
    if (finding.hint) {
        hint = Json::object({{"cell", cellJson(finding.hint->advice.cell)},
                             {"action", finding.hint->advice.goal == Goal::Open ? "open" : "flag"},
                             {"numbers", cellsJson(finding.hint->numbers)},
                             {"steps", stepsJson(finding.hint->proof)},
                             {"text", explanationOf(*finding.hint, position)}});
    }
    const bool counted = finding.verdict.judgement != Judgement::Uncounted;
    return Json::object({{"time_s", inSeconds(finding.at)},
                         {"cell", cellJson(finding.cell)},
                         {"judgement", nameOf(kJudgementNames, finding.verdict.judgement)},
                         {"risk", counted ? Json(finding.verdict.risk) : Json()},
                         {"lowest_risk", counted ? Json(finding.verdict.lowestRisk) : Json()},
                         {"hesitation_s", finding.hesitation ? Json(inSeconds(*finding.hesitation)) : Json()},
                         {"hint", hint},
                         {"pattern", patternJson(finding.hint)},
                         {"pattern_grade", patternGradeJson(finding.hint)},
                         {"guessed_flags", cellsJson(finding.verdict.guessedFlags)}});
}

std::string cellNames(std::string_view label, std::span<const Cell> cells) {
    std::string text(cells.empty() ? "" : label);
    for (const Cell cell : cells) text += ' ' + cellName(cell);
    return text;
}

/// What the window would draw is given in brackets.
std::string hintText(const Hint& hint, const Position& position) {
    const std::string ringed = " (ringed: " + cellName(hint.advice.cell);
    if (hint.proof.size() <= 1) {
        const bool hasTwo = !hint.proof.empty() && hint.proof[0].kind == StepKind::Shared;
        return engine::concat("    ", explanationOf(hint, position), ringed, cellNames("; marked:", hint.numbers),
                              hasTwo ? cellNames("; A and B:", hint.proof[0].clues) : "", ")\n");
    }
    std::string text = engine::concat("    ", titleOf(hint), ringed, cellNames("; marked:", hint.numbers), ")\n");
    const std::vector<std::string> sentences = sentencesOf(hint, position);
    for (std::size_t index = 0; index < sentences.size(); ++index) {
        const ProofStep<Cell>& step = hint.proof[index];
        const std::string cells =
            cellNames("; numbers:", step.clues) + cellNames("; mines:", step.mines) + cellNames("; safe:", step.safe);
        text += engine::concat("    ", index + 1, ". ", sentences[index], " (", cells.substr(2), ")\n");
    }
    return text;
}

std::string findingText(const Finding& finding, const Position& position) {
    return engine::concat(engine::fixed(inSeconds(finding.at), 2), " s, cell ", cellName(finding.cell), ": ",
                          commentOn(finding), '\n', finding.hint ? hintText(*finding.hint, position) : "");
}

}  // namespace

void runReview(common::Arguments arguments) {
    bool json = false;
    ReplayReader reader;
    common::Options options;
    reader.addTo(options);
    options.heading("Output");
    options.flag("json", "print the findings as JSON", [&] { json = true; });
    addHelpOptions(options, "minesweeper",
                   "Usage: minesweeper review [--json] FILE\n\nJudges each move of a replay by what could be seen at "
                   "the time. Cells are X,Y from 0.\n");
    const auto files = options.parse(arguments, 1);
    if (files.empty()) throw common::UsageError("review needs a file");

    const Replay replay = reader.load(files[0]);
    if (replay.format == ReplayFormat::Mbf)
        throw std::runtime_error(engine::inQuotes(files[0]) + ": it is only a board, with no game to review");
    const Review found = review(replay);
    Playback playback(replay);
    std::string text;
    std::vector<Json> findings;
    for (const Finding& finding : found.findings) {
        playback.seek(finding.step);
        const Position position = positionOf(playback.board());
        text += findingText(finding, position);
        findings.push_back(findingJson(finding, position));
    }
    if (!json) return common::print(engine::concat(text, text.empty() ? "" : "\n", commentOn(found), '\n'));
    common::print(Json::object({{"luck", found.luck},
                                {"certain", found.count(Judgement::Certain)},
                                {"forced_guesses", found.count(Judgement::ForcedGuess)},
                                {"needless_guesses", found.count(Judgement::NeedlessGuess)},
                                {"blunders", found.count(Judgement::Blunder)},
                                {"uncounted", found.count(Judgement::Uncounted)},
                                {"wasted_clicks", found.wastedClicks},
                                {"findings", Json::array(findings)}})
                      .text() +
                  '\n');
}

}  // namespace mines
