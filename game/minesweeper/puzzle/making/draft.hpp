// A puzzle while it is being made. Clue n is the number of cell n, even of a mine; lines, colours and the total follow.
#pragma once

#include "engine/core/random.hpp"
#include "game/minesweeper/puzzle/solving.hpp"

namespace mines::puzzles {

/// What a puzzle is to be like.
struct Aim {
    int leastDepth = 1;
    int mostDepth = 1;
    int minePercent = 0;
    int work = 0;  ///< at least

    bool isMetBy(const Course& course) const { return course.leastDepth >= leastDepth && course.work >= work; }
};

/// For one search while making a puzzle. It is few, so that no step hides a long search behind the laws, which are
/// free.
inline constexpr int kDeadEndsOfAFairStep = 40;

/// The work that is left for making one puzzle, as StepFinder counts it.
struct Effort {
    std::int64_t left = 0;
    std::stop_token stop;

    bool isSpent() const { return left <= 0 || stop.stop_requested(); }
};

inline constexpr std::int64_t kWorkOfDraftingACell = 500;

/// With all its clues and laws, but no mines yet. The tiling may have any outline.
Puzzle draftOn(const Tiling& tiling, const RuleSet& rules, int minePercent, engine::Random& random);

/// Mines that obey the draft's laws, and leave these cells safe. Nothing if it found none soon.
std::optional<Settled> drawMines(const Puzzle& draft, int minePercent, std::span<const int> safe,
                                 engine::Random& random);

/// One that requires the laws, and knows no clue.
ClueSearch searchOfLaws(const Puzzle& draft, const Settled& mines);

/// Puts them in, and writes the numbers. `lies` decides which way each liar lies.
void layMines(Puzzle& draft, const Settled& mines, std::uint64_t lies);

}  // namespace mines::puzzles
