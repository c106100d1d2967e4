#include "game/village/ai/tournament.hpp"

#include "game/village/ai/computer.hpp"

namespace village {

namespace {

double medianOf(std::vector<int> numbers) {
    std::ranges::sort(numbers);
    return (numbers.at(numbers.size() / 2) + numbers[(numbers.size() - 1) / 2]) / 2.0;
}

}  // namespace

std::optional<int> playOut(Game& game, int lastRound) {
    std::optional<int> firstBattle;
    while (!game.world().winner() && game.world().round <= lastRound) {
        giveComputerOrders(game);
        game.give(EndTurn{});
        if (!firstBattle && std::ranges::any_of(game.world().news, &News::isBattle)) firstBattle = game.world().round;
    }
    return firstBattle;
}

Tally playTournament(std::span<const Mind> minds, int games, std::uint64_t seed, MapKind map,
                     const engine::Callback<void(int)>& progress) {
    const int seats = static_cast<int>(minds.size());
    Tally tally{std::vector<int>(seats), std::vector<int>(seats)};
    std::vector<int> lengths;
    std::vector<int> firstBattles;
    for (int number = 0; number < games; ++number) {
        if (progress) progress(number);
        const auto listed = [&](Seat seat) { return (seat + number) % seats; };
        std::vector<Player> players(seats);
        for (Seat seat = 0; seat < seats; ++seat) players[seat].mind = minds[listed(seat)];
        Game game(players, engine::scramble(seed) + number, map);
        if (const auto round = playOut(game, kLongestGame)) firstBattles.push_back(*round);
        lengths.push_back(std::min(game.world().round, kLongestGame));
        if (const auto winner = game.world().winner()) {
            ++tally.wins[listed(*winner)];
            ++tally.seatWins[*winner];
        } else {
            ++tally.unfinished;
        }
    }
    tally.medianRounds = medianOf(lengths);
    if (!firstBattles.empty()) tally.medianFirstBattle = medianOf(firstBattles);
    return tally;
}

}  // namespace village
