// What follows in a puzzle from the cells that are settled. No answer depends on a mine that isn't. Only where no
// other arrangement is soon found does the search for one set out from the real mines.
#pragma once

#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "game/minesweeper/puzzle/puzzle.hpp"
#include "game/minesweeper/solver/proof/step.hpp"

namespace mines::puzzles {

using Settled = std::vector<Known>;

Settled settledAtStart(const Puzzle& puzzle);

/// Whether a cell is proved to be what the player claims.
struct Ruling {
    enum class Kind { Proved, Unproved, TooHard };

    Kind kind = Kind::Proved;
    Settled counterexample;  ///< if it is unproved: every cell, fitting all that shows, and that one the other way
};

Ruling rulingOn(const Puzzle& puzzle, const Settled& settled, int cell, Known claimed);

struct PuzzleHint {
    int cell = 0;
    Known truth = Known::Safe;
    /// As few as any step needs, if the search could tell; none is no better than one. Laws are free, and not among
    /// them.
    std::vector<int> clues;
    /// Its clues are numbered as by Puzzle::clueOrLaw(). The total is `usesTotal`, and never among them.
    /// A Weighed step may use it, with one clue or none. It has at most 30 steps, or else it is Searched.
    std::vector<ProofStep<int>> proof;
};

/// Numbered as by Puzzle::clueOrLaw().
std::vector<int> lawsUsedBy(const PuzzleHint& hint, const Puzzle& puzzle);

/// The easiest step, and of equals one near that cell. Nothing if no cell can be proved within the budget.
std::optional<PuzzleHint> hintFor(const Puzzle& puzzle, const Settled& settled, int near);

struct Rating {
    std::optional<bool> isSolvable;  ///< without a guess; nothing past the budget
    std::optional<int> depth;        ///< nothing past the budget, or if it needs a guess
    int work = 0;                    ///< the sum of (clues − 1) over its steps, each the easiest there is
};

/// It is limited by steps, and also ends once `stop` is requested.
Rating ratingOf(const Puzzle& puzzle, const std::stop_token& stop = {});
/// Only the first of those, which is far quicker.
std::optional<bool> isSolvable(const Puzzle& puzzle, const std::stop_token& stop = {});

/// The depths that the generator aims for. A puzzle from elsewhere may be shallower than easy, or deeper than evil.
struct DepthBand {
    int least = 0;
    int most = 0;
};
DepthBand depthsOf(Grade grade);
Grade gradeOfDepth(int depth);

}  // namespace mines::puzzles
