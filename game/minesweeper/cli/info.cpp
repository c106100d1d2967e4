#include <cmath>

#include "game/common/json.hpp"
#include "game/common/program.hpp"
#include "game/common/progress_line.hpp"
#include "game/common/storage/text_file.hpp"
#include "game/common/table.hpp"
#include "game/minesweeper/cli/failures.hpp"
#include "game/minesweeper/cli/replay_reader.hpp"
#include "game/minesweeper/cli/subcommands.hpp"
#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/replay/figures.hpp"
#include "game/minesweeper/replay/playback.hpp"
#include "game/minesweeper/rules/notation.hpp"
#include "game/minesweeper/solver/efficiency/zini.hpp"

namespace mines {
namespace {

using common::Json;

struct InfoField {
    std::string_view key;
    Json value;
    std::string text;
};

std::string modeWordOf(const Replay& replay) {
    if (replay.format == ReplayFormat::Mbf) return "-";
    std::string word = shortNotationOf(replay.setup().rules);
    if (replay.boardKind != BoardKind::Ordinary) word += engine::concat('+', nameOf(kBoardKindNames, replay.boardKind));
    return replay.practice ? word + "+practice" : word;
}

std::vector<InfoField> infoOf(const std::string& file, const Replay& replay) {
    const ReplaySummary summary = summarise(replay);
    const auto word = [](std::string_view key, std::string_view text) {
        return InfoField{key, text, std::string(text)};
    };
    const auto number = [](std::string_view key, int value) { return InfoField{key, value, std::to_string(value)}; };
    const double seconds = static_cast<double>(replay.duration.count()) / 1000;
    return {word("file", common::readableName(common::Path(file).filename().string())),
            word("format", nameOf(kFormatNames, replay.format)),
            number("width", replay.setup().board.width),
            number("height", replay.setup().board.height),
            number("mines", replay.setup().board.mines),
            word("outcome", summary.outcome()),
            {"time_s", seconds, engine::fixed(seconds, 3)},
            number("3bv", summary.threeBv.total),
            number("solved_3bv", summary.threeBv.solved),
            number("openings", summary.landscape.openings),
            number("islands", summary.landscape.islands),
            number("left", summary.clicks.left),
            number("right", summary.clicks.right),
            number("double", summary.clicks.chord),
            word("mode", modeWordOf(replay)),
            word("player", replay.player)};
}

/// With the figures that the table has no room for.
Json infoJson(std::span<const InfoField> fields, const Replay& replay) {
    std::vector<std::pair<std::string_view, Json>> members;
    for (const InfoField& field : fields) members.emplace_back(field.key, field.value);
    const GameFigures figures = figuresOf(replay);
    const Minefield field = finalFieldOf(replay);
    // The last digits of a power differ between libraries.
    const auto rounded = [](std::optional<double> value) {
        return value ? Json(std::round(*value * 1e6) / 1e6) : Json();
    };
    const Rules& rules = replay.setup().rules;
    members.insert(members.end(), {{"start", nameOf(kStartNames, rules.start)},
                                   {"grade", gradeNameOf(rules)},
                                   {"guessing", nameOf(kGuessingNames, rules.guessing)},
                                   {"board_kind", nameOf(kBoardKindNames, replay.boardKind)},
                                   {"practice", replay.practice},
                                   {"zini", ziniOf(field, Zini::Greedy)},
                                   {"human_zini", ziniOf(field, Zini::Human)},
                                   {"ioe", rounded(figures.ioe())},
                                   {"correctness", rounded(figures.correctness())},
                                   {"throughput", rounded(figures.throughput())},
                                   {"rqp", rounded(figures.rqp())},
                                   {"qg", rounded(figures.qg())},
                                   {"stnb", rounded(figures.stnb())},
                                   {"path", rounded(figures.path)}});
    return Json::object(members);
}

std::string infoTable(const std::vector<std::vector<InfoField>>& files) {
    if (files.empty()) return {};
    std::vector<std::vector<std::string>> rows(1);
    for (const InfoField& field : files[0]) rows[0].emplace_back(field.key);
    for (const auto& fields : files) {
        rows.emplace_back();
        for (const InfoField& field : fields) rows.back().push_back(field.text);
    }
    return common::alignedTable(rows);
}

}  // namespace

void runInfo(common::Arguments arguments) {
    bool json = false;
    ReplayReader reader;
    common::Options options;
    reader.addTo(options);
    options.heading("Output");
    options.flag("json", "an array, with an object for each file", [&] { json = true; });
    addHelpOptions(options, "minesweeper",
                   "Usage: minesweeper info [--json] FILE...\n\nPrints the figures of replays and boards: ours, AVF, "
                   "RMV, EVF, MVF, RAWVF and MBF.\n");
    const auto names = options.parse(arguments, arguments.size());
    if (names.empty()) throw common::UsageError("info needs a file");

    std::vector<std::vector<InfoField>> files;
    std::vector<Json> objects;
    Failures failures;
    for (const std::string& name : names) {
        common::noteProgress(&name - names.data(), std::ssize(names), "files");
        failures.attempt([&] {
            const Replay replay = reader.load(name);
            files.push_back(infoOf(name, replay));
            if (json) objects.push_back(infoJson(files.back(), replay));
        });
    }
    common::print(json ? Json::array(objects).text() + '\n' : infoTable(files));
    failures.throwLast();
}

}  // namespace mines
