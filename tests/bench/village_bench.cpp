// Village War's balance, over 1,000 games for each line-up, and the time that a hard player's turn takes.

#include "game/common/program.hpp"
#include "game/village/ai/computer.hpp"
#include "game/village/ai/tournament.hpp"
#include "tests/bench/timing.hpp"

namespace {

using namespace village;
using engine::concat;

void printMatch(MapKind map, const std::vector<Mind>& minds) {
    const Tally tally = playTournament(minds, 1000, 1'000'000, map);
    std::string line = concat(nameOf(kMapNames, map), ": ");
    for (std::size_t index = 0; index < minds.size(); ++index)
        line += concat(nameOf(kMindNames, minds[index]), ' ', tally.wins[index], ", ");
    line += "seats";
    for (const int wins : tally.seatWins) line += concat(' ', wins);
    common::print(concat(line, ", unfinished ", tally.unfinished, ", median rounds ",
                         engine::fixed(tally.medianRounds, 1), ", first battle ",
                         engine::fixed(tally.medianFirstBattle.value_or(0), 1), '\n'));
}

}  // namespace

int main(int argc, char** argv) {
    return common::runProgram("village_bench", {argv, argv + argc}, [](common::Arguments) {
        using enum Mind;
        for (const auto& [map, name] : kMapNames) {
            for (const Mind rival : {Random, Easy, Normal, Hard, Spearmen, Riders, Catapults, Rush, Turtle})
                printMatch(map, {Hard, rival});
            printMatch(map, {Normal, Easy});
            for (const Mind mind : {Easy, Normal, Hard}) printMatch(map, {mind, mind, mind, mind});
            printMatch(map, std::vector(kMostPlayers, Hard));
        }

        bench::Groups groups;
        for (int seed = 0; seed < 20; ++seed) {
            Game game(std::vector(kMostPlayers, Player{.mind = Hard}), seed, MapKind::Frontier);
            while (!game.world().winner() && game.world().round <= kLongestGame) {
                groups["hard, 8 players"].push_back(bench::medianSeconds(1, [&] {
                    giveComputerOrders(game);
                    game.give(EndTurn{});
                }));
            }
        }
        common::print(bench::report(groups, "turn"));
    });
}
