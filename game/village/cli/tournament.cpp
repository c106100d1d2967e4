#include "game/village/cli/tournament.hpp"

#include "game/common/json.hpp"
#include "game/common/program.hpp"
#include "game/common/progress_line.hpp"
#include "game/common/table.hpp"
#include "game/village/ai/tournament.hpp"

namespace village {
namespace {

std::vector<Mind> parseMinds(std::string_view text) {
    std::array<engine::Named<Mind>, kMindNames.size() - 1> computers;
    std::ranges::copy_if(kMindNames, computers.begin(), [](const auto& row) { return row.value != Mind::Human; });
    std::vector<Mind> minds;
    for (const std::string_view name : engine::split(text, ',')) minds.push_back(parseName(computers, name));
    checkPlayerCount(std::ssize(minds));
    return minds;
}

common::Json arrayOf(const std::vector<int>& numbers) {
    return common::Json::array({numbers.begin(), numbers.end()});
}

}  // namespace

void runTournament(common::Arguments arguments) {
    using engine::concat;
    std::vector minds{Mind::Hard, Mind::Normal};
    int games = 1000;
    std::uint64_t seed = common::freshSeed();
    MapKind map = MapKind::Ring;
    bool json = false;
    common::Options options;
    options.heading("Tournament");
    options.value("players", "LIST", "2 to 8, with commas (default hard,normal)",
                  [&](std::string_view text) { minds = parseMinds(text); });
    options.value("games", "N", "how many (default 1000)",
                  [&](std::string_view text) { games = static_cast<int>(common::parseInRange(text, 1, 1'000'000)); });
    options.value("seed", "N", "for a repeatable result",
                  [&](std::string_view text) { seed = engine::parseSeed(text); });
    options.value("map", "NAME", "frontier or ring (the default)",
                  [&](std::string_view text) { map = parseName(kMapNames, text); });
    options.flag("json", "print one object", [&] { json = true; });
    addHelpOptions(
        options, "village-war",
        "Usage: village-war tournament [OPTION]...\n\nPlays games between computer players, who move on a "
        "seat after each.\nPlayers are easy, normal, hard and random, and the narrow plans spearmen, riders, "
        "catapults, rush and turtle.\n");
    options.parse(arguments);

    const Tally tally =
        playTournament(minds, games, seed, map, [&](int played) { common::noteProgress(played, games, "games"); });
    if (json) {
        return common::print(common::Json::object({{"games", games},
                                                   {"wins", arrayOf(tally.wins)},
                                                   {"seat_wins", arrayOf(tally.seatWins)},
                                                   {"unfinished", tally.unfinished},
                                                   {"median_rounds", tally.medianRounds},
                                                   {"seed", seed},
                                                   {"median_first_battle", tally.medianFirstBattle},
                                                   {"map", nameOf(kMapNames, map)}})
                                 .text() +
                             '\n');
    }
    std::vector<std::vector<std::string>> rows{{"player"}, {"wins"}, {"seat"}, {"wins"}};
    for (std::size_t index = 0; index < minds.size(); ++index) {
        rows[0].emplace_back(nameOf(kMindNames, minds[index]));
        rows[1].push_back(concat(tally.wins[index]));
        rows[2].push_back(concat(index + 1));
        rows[3].push_back(concat(tally.seatWins[index]));
    }
    common::print(concat("games: ", games, ", seed: ", seed, '\n', common::alignedTable(rows), "unfinished: ",
                         tally.unfinished, "\nmedian rounds: ", engine::fixed(tally.medianRounds, 1), '\n'));
}

}  // namespace village
