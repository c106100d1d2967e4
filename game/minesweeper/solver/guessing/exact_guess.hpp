#pragma once

#include "game/minesweeper/solver/counting/counter.hpp"
#include "game/minesweeper/solver/guessing/endgame.hpp"

namespace mines {

/// How large a search of the whole board may be.
struct EndgameLimits {
    double arrangements = 2000;
    std::int64_t steps = 10'000'000;
};

struct ExactGuess {
    Square square = 0;
    std::optional<double> winChance;  ///< of the game, if the whole board was searched
};

/// A guess that is provably as good as any, if one is found. `odds` is an exact count of `knowledge`.
std::optional<ExactGuess> findExactGuess(Knowledge& knowledge, const Counter& odds, EndgameLimits limits = {});

/// With `first`, it finds what that guess wins.
std::optional<EndgameMove> searchWholeBoard(const Knowledge& knowledge, const Counter& odds, EndgameLimits limits,
                                            std::optional<Square> first = {});

}  // namespace mines
