#include "game/village/ai/tournament.hpp"

#include "game/village/ai/computer.hpp"

namespace village {

void playOut(Game& game, int lastRound) {
    while (!game.world().winner() && game.world().round <= lastRound) {
        giveComputerOrders(game);
        game.give(EndTurn{});
    }
}

Tally playTournament(std::span<const Mind> minds, int games, std::uint64_t seed) {
    const int seats = static_cast<int>(minds.size());
    Tally tally{std::vector<int>(seats), std::vector<int>(seats)};
    std::vector<int> lengths;
    for (int number = 0; number < games; ++number) {
        const auto listed = [&](Seat seat) { return (seat + number) % seats; };
        std::vector<Player> players(seats);
        for (Seat seat = 0; seat < seats; ++seat) players[seat].mind = minds[listed(seat)];
        Game game(players, engine::scramble(seed) + number);
        playOut(game, kLongestGame);
        lengths.push_back(std::min(game.world().round, kLongestGame));
        if (const auto winner = game.world().winner()) {
            ++tally.wins[listed(*winner)];
            ++tally.seatWins[*winner];
        } else {
            ++tally.unfinished;
        }
    }
    std::ranges::sort(lengths);
    tally.medianRounds = (lengths.at(games / 2) + lengths[(games - 1) / 2]) / 2.0;
    return tally;
}

}  // namespace village
