#pragma once

#include <stop_token>

#include "game/minesweeper/replay/replay.hpp"
#include "game/minesweeper/solver/deduction/hint.hpp"

namespace mines {

/// What a move that opens cells was, by what could be seen before it.
enum class Judgement {
    Certain,
    ForcedGuess,    ///< nothing was safe
    NeedlessGuess,  ///< something was
    Blunder,        ///< it was bound to hit a mine
    Uncounted,      ///< too hard to say
};

/// A moment worth a second look: any move that wasn't certain, or came after one of the longest hesitations.
struct Finding {
    int step = 0;  ///< the move's index on the tape
    engine::Millis at{};
    Cell cell;
    Judgement judgement = Judgement::Certain;
    double risk = 0;  ///< that any cell which the move opened directly was a mine
    double lowestRisk = 0;
    std::optional<engine::Millis> hesitation;
    std::optional<Hint> hint;  ///< the easiest deduction that there was, the best guess, or a blunder's proof
};

struct Review {
    std::vector<Finding> findings;
    std::array<int, 5> moves{};  ///< by judgement
    double luck = 1;             ///< the chance of surviving all the guesses that were taken
    int wastedClicks = 0;        ///< those that changed nothing

    int count(Judgement judgement) const { return moves[static_cast<std::size_t>(judgement)]; }
};

/// Once `stop` is requested it returns early, with only a part of the review.
Review review(const Replay& replay, const std::stop_token& stop = {});

}  // namespace mines
