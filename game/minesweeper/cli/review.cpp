#include "game/common/json.hpp"
#include "game/common/program.hpp"
#include "game/minesweeper/cli/subcommands.hpp"
#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/replay/commentary.hpp"
#include "game/minesweeper/replay/playback.hpp"
#include "game/minesweeper/solver/explanations.hpp"

namespace mines {
namespace {

using common::Json;

constexpr std::array<engine::Named<Judgement>, 5> kJudgementNames{{{Judgement::Certain, "certain"},
                                                                   {Judgement::ForcedGuess, "forced_guess"},
                                                                   {Judgement::NeedlessGuess, "needless_guess"},
                                                                   {Judgement::Blunder, "blunder"},
                                                                   {Judgement::Uncounted, "uncounted"}}};

double inSeconds(engine::Millis time) {
    return static_cast<double>(time.count()) / 1000;
}

std::string cellName(Cell cell) {
    return engine::concat(cell.x, ',', cell.y);
}

Json cellJson(Cell cell) {
    return Json::array({cell.x, cell.y});
}

Json findingJson(const Finding& finding, const std::string& explanation) {
    Json hint;
    if (finding.hint) {
        std::vector<Json> numbers(finding.hint->numbers.size());
        std::transform(finding.hint->numbers.begin(), finding.hint->numbers.end(), numbers.begin(), cellJson);
        hint = Json::object({{"cell", cellJson(finding.hint->advice.cell)},
                             {"action", finding.hint->advice.goal == Goal::Open ? "open" : "flag"},
                             {"numbers", Json::array(numbers)},
                             {"text", explanation}});
    }
    const bool counted = finding.judgement != Judgement::Uncounted;
    return Json::object({{"time_s", inSeconds(finding.at)},
                         {"cell", cellJson(finding.cell)},
                         {"judgement", nameOf(kJudgementNames, finding.judgement)},
                         {"risk", counted ? Json(finding.risk) : Json()},
                         {"lowest_risk", counted ? Json(finding.lowestRisk) : Json()},
                         {"hesitation_s", finding.hesitation ? Json(inSeconds(*finding.hesitation)) : Json()},
                         {"hint", hint}});
}

std::string findingText(const Finding& finding, const std::string& explanation) {
    std::string text = engine::concat(engine::fixed(inSeconds(finding.at), 2), " s, cell ", cellName(finding.cell),
                                      ": ", commentOn(finding), '\n');
    if (!finding.hint) return text;
    text += engine::concat("    ", explanation, " (ringed: ", cellName(finding.hint->advice.cell),
                           finding.hint->numbers.empty() ? "" : "; marked:");
    for (const Cell number : finding.hint->numbers) text += ' ' + cellName(number);
    return text + ")\n";
}

}  // namespace

void runReview(common::Arguments arguments) {
    bool json = false;
    common::Options options;
    options.heading("Output");
    options.flag("json", "print the findings as JSON", [&] { json = true; });
    addHelpOptions(options, "minesweeper",
                   "Usage: minesweeper review [--json] FILE\n\nJudges each move of a replay by what could be seen at "
                   "the time. Cells are X,Y from 0.\n");
    const auto files = options.parse(arguments, 1);
    if (files.empty()) throw common::UsageError("review needs a file");

    const Replay replay = loadReplay(files[0]);
    if (replay.format == ReplayFormat::Mbf)
        throw std::runtime_error(engine::inQuotes(files[0]) + ": it is only a board, with no game to review");
    const Review found = review(replay);
    Playback playback(replay);
    std::string text;
    std::vector<Json> findings;
    for (const Finding& finding : found.findings) {
        playback.seek(finding.step);
        const std::string explanation = finding.hint ? explanationOf(*finding.hint, positionOf(playback.board())) : "";
        text += findingText(finding, explanation);
        findings.push_back(findingJson(finding, explanation));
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
