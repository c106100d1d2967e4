#pragma once

#include <array>
#include <optional>
#include <stop_token>
#include <vector>

#include "game/minesweeper/replay/replay.hpp"
#include "game/minesweeper/rules/game.hpp"
#include "game/minesweeper/solver/counting/odds.hpp"
#include "game/minesweeper/solver/deduction/hint.hpp"
#include "game/minesweeper/solver/deduction/judge.hpp"

namespace mines {

/// A moment worth a second look: any move that wasn't certain, or came after one of the longest hesitations.
struct Finding {
    int step = 0;  ///< the move's index in the log
    engine::Millis at{};
    Cell cell;
    Verdict verdict;
    std::optional<engine::Millis> hesitation;
    std::optional<Hint> hint;  ///< the deduction that was overlooked, the best guess, or a blunder's proof
};

struct Review {
    std::vector<Finding> findings;
    std::array<int, kJudgementNames.size()> moves{};  ///< by judgement
    double luck = 1;                                  ///< the chance of surviving all the guesses that were taken
    int wastedClicks = 0;                             ///< those that changed nothing, or were undone

    int count(Judgement judgement) const { return moves[static_cast<std::size_t>(judgement)]; }
};

/// Once `stop` is requested it returns early, with only a part of the review.
Review review(const Replay& replay, const std::stop_token& stop = {});

struct LossReview {
    Verdict verdict;
    std::optional<BetterMove> better;
    std::optional<Hint> proof;  ///< of the mine, or of a safe cell; or else the best guess
    std::optional<Odds> odds;   ///< for a forced guess
};

/// Only the last move of a lost game. `before` is the board as it was then, and `start` is that of its log.
LossReview reviewLoss(Move fatal, const Board& before, std::optional<Cell> start = {});

}  // namespace mines
