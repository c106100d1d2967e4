#pragma once

#include "game/minesweeper/puzzle/logic.hpp"
#include "game/minesweeper/solver/proof/step_finder.hpp"

namespace mines::puzzles {

/// Numbered as by Puzzle::clueOrLaw().
std::vector<const Clue*> cluesAndLawsOf(const Puzzle& puzzle);
Settled solutionOf(const Puzzle& puzzle);

/// A puzzle that the computer is working through: each cell that it settles shows its clue. The puzzle must outlive it.
class Solving {
public:
    using Step = StepFinder::Step;

    /// Nothing is settled at first. `solution` must fit the laws, and every clue that will show.
    Solving(const Puzzle& puzzle, const Settled& solution, StepFinder::Limits limits);

    void startFrom(const Settled& settled);
    void take(const Step& step);
    /// A clue that is withheld never shows.
    void setWithheld(int clue, bool isWithheld);
    bool isWithheld(int clue) const { return isWithheld_[clue]; }

    int cellsLeft() const { return cellsLeft_; }
    StepFinder& finder() { return finder_; }

private:
    void setSettled(int cell, bool isSettled);
    void update(int clue);

    const Puzzle& puzzle_;
    StepFinder finder_;
    std::vector<std::vector<int>> cluesShownBy_;
    std::vector<bool> isWithheld_;
    int cellsLeft_;
};

/// For one search, wherever a depth has to be exact.
inline constexpr int kDeadEndsOfARating = 2000;

/// How far the easiest steps lead.
struct Course {
    std::vector<Solving::Step> steps;
    int depth = 1;
    int leastDepth = 1;  ///< that is certain. It is less than `depth` if a search was given up
    int work = 0;
};

/// It goes on until all is settled, or it finds no step of at most so many clues.
Course takeEasiestSteps(Solving& solving, int mostClues, const std::stop_token& stop = {});

}  // namespace mines::puzzles
