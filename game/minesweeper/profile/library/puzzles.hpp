// The puzzles that the player has begun.
#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "game/minesweeper/profile/library/games.hpp"

namespace mines {

/// The best that the player has done in a puzzle.
enum class PuzzleStanding { Begun, Solved, Starred };

struct KeptPuzzle {
    std::string key;     ///< tells it from every other
    std::string source;  ///< the puzzle itself
    std::string state;   ///< of the latest attempt
    PuzzleStanding standing = PuzzleStanding::Begun;
    bool isUnderWay = true;         ///< that attempt
    std::chrono::sys_seconds date;  ///< of its last move

    friend bool operator==(const KeptPuzzle&, const KeptPuzzle&) = default;
};

/// It replaces the one with that key, but never lowers its standing.
void putPuzzle(Database& database, const KeptPuzzle& puzzle);
/// The latest first.
std::vector<KeptPuzzle> listPuzzles(Database& database);
/// Takes those of an attached library: of each puzzle the better standing, and the later attempt. Returns how many
/// were new or changed.
int mergePuzzles(Database& database, const std::string& schema, ImportId import);

}  // namespace mines
