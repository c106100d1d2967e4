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
    bool wasSearched = false;         ///< and so is the best. A coin flip only costs nothing to take now
    std::optional<double> winChance;  ///< of the game, if the whole board was searched
};

/// A guess that a search or a coin flip decides on, if one is found. `odds` is an exact count of `knowledge`.
std::optional<ExactGuess> findExactGuess(Knowledge& knowledge, const Counter& odds, EndgameLimits limits = {});

/// With `first`, it finds what that guess wins.
std::optional<EndgameMove> searchWholeBoard(const Knowledge& knowledge, const Counter& odds, EndgameLimits limits,
                                            std::optional<Square> first = {});

}  // namespace mines
