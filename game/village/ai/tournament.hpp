#pragma once

#include "engine/core/callback.hpp"
#include "game/village/rules/game.hpp"

namespace village {

/// A game that is still going after this round counts as unfinished.
inline constexpr int kLongestGame = 200;

struct Tally {
    std::vector<int> wins;  ///< by listed player
    std::vector<int> seatWins;
    int unfinished = 0;
    double medianRounds = 0;
    std::optional<double> medianFirstBattle;  ///< of any kind, among the games that had one
};

/// The players move on a seat after each game. Two seeds share no games.
Tally playTournament(std::span<const Mind> minds, int games, std::uint64_t seed, MapKind map = MapKind::Ring,
                     const engine::Callback<void(int gamesPlayed)>& progress = {});

/// Has the computer play every seat, until there is a winner or `lastRound` is over.
/// Returns the round of the first battle in that time.
std::optional<int> playOut(Game& game, int lastRound);

}  // namespace village
