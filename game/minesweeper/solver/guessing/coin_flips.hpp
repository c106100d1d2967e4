#pragma once

#include "game/minesweeper/solver/counting/knowledge.hpp"

// Coin flips are groups of cells with two arrangements that no number can ever tell apart.
namespace mines {

/// A cell that is either safe or part of a coin flip that can't be avoided. Opening it at once costs nothing, and may
/// tell something.
std::optional<Square> findCoinFlip(Knowledge& knowledge);

/// A coin flip that may be there. If it is, then in one of its two arrangements these are the mines and safe cells.
struct CoinFlipThreat {
    std::vector<Square> mines;  ///< with the cells that would have to be mines for no number to see the difference
    std::vector<Square> safe;
};

/// Pairs and two-by-two squares that are at most `mostMissing` mines short of being sealed off.
std::vector<CoinFlipThreat> findCoinFlipThreats(const Knowledge& knowledge, int mostMissing);

/// Whether it is plain that an unknown cell could show only one number, so that opening it would teach nothing.
bool isPlainlyDead(const Knowledge& knowledge, Square square);

}  // namespace mines
