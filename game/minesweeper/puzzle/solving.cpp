#include "game/minesweeper/puzzle/solving.hpp"

#include <algorithm>

namespace mines::puzzles {

std::vector<const Clue*> cluesAndLawsOf(const Puzzle& puzzle) {
    std::vector<const Clue*> all(puzzle.clues.size() + puzzle.laws.size());
    for (int index = 0; index < std::ssize(all); ++index) all[index] = &puzzle.clueOrLaw(index);
    return all;
}

Settled solutionOf(const Puzzle& puzzle) {
    Settled solution;
    solution.reserve(puzzle.cells.size());
    for (const PuzzleCell& cell : puzzle.cells) solution.push_back(cell.isMine ? Known::Mine : Known::Safe);
    return solution;
}

Solving::Solving(const Puzzle& puzzle, const Settled& solution, StepFinder::Limits limits)
    : puzzle_(puzzle),
      finder_(cluesAndLawsOf(puzzle), static_cast<int>(puzzle.clues.size()), solution, limits),
      cluesShownBy_(puzzle.cells.size()),
      isWithheld_(puzzle.clues.size()),
      cellsLeft_(static_cast<int>(puzzle.cells.size())) {
    for (int clue = 0; clue < std::ssize(puzzle.clues); ++clue) {
        if (const auto cell = puzzle.clues[clue].shownBy) cluesShownBy_[*cell].push_back(clue);
        update(clue);
    }
}

void Solving::startFrom(const Settled& settled) {
    for (int cell = 0; cell < std::ssize(settled); ++cell) setSettled(cell, settled[cell] != Known::Nothing);
}

void Solving::take(const Step& step) {
    for (const int cell : step.cells) setSettled(cell, true);
}

void Solving::setWithheld(int clue, bool isWithheld) {
    isWithheld_[clue] = isWithheld;
    update(clue);
}

void Solving::setSettled(int cell, bool isSettled) {
    if (finder_.isSettled(cell) == isSettled) return;
    finder_.setSettled(cell, isSettled);
    cellsLeft_ += isSettled ? -1 : 1;
    for (const int clue : cluesShownBy_[cell]) update(clue);
}

void Solving::update(int clue) {
    const auto cell = puzzle_.clues[clue].shownBy;
    finder_.setShowing(clue, !isWithheld_[clue] && (!cell || finder_.isSettled(*cell)));
}

Course takeEasiestSteps(Solving& solving, int mostClues, const std::stop_token& stop) {
    Course course;
    while (solving.cellsLeft() > 0 && !stop.stop_requested()) {
        auto step = solving.finder().easiestStep(mostClues);
        if (!step) break;
        solving.take(*step);
        const int size = std::max(static_cast<int>(step->clues.size()), 1);
        course.depth = std::max(course.depth, size);
        course.leastDepth = std::max(course.leastDepth, step->fewestPossible);
        course.work += size - 1;
        course.steps.push_back(std::move(*step));
    }
    return course;
}

}  // namespace mines::puzzles
