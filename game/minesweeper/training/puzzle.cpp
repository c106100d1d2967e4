#include "game/minesweeper/training/puzzle.hpp"

#include <utility>
#include <vector>

#include "game/minesweeper/solver/dealing/fair_guess.hpp"
#include "game/minesweeper/solver/deduction/judge.hpp"

namespace mines {

Puzzle::Puzzle(Board board, Task task, Hint solution)
    : board_(std::move(board)), posed_(positionOf(board_)), task_(task), solution_(std::move(solution)) {
    Counter counter;
    odds_ = oddsOf(posed_, counter);
}

Answer Puzzle::answer(Move move) {
    if (move.action == Action::Mark) return answerMark(move.cell);
    const std::vector<Cell> cells = cellsOpenedBy(move, board_);
    if (cells.empty()) return {};
    const double allowed = task_ == Task::GuessWell ? solution_.lowestRisk + kGuessTolerance : 0;
    for (const Cell cell : cells) {
        if (odds_.chances[cell] > allowed) return wrong(Goal::Open, cell);
    }
    if (task_ == Task::FlagMine || (task_ == Task::Chord && move.action != Action::Chord)) return {Reply::OtherTask};
    // A good guess is right even if it would have lost, so it isn't played.
    if (task_ == Task::GuessWell) return {Reply::Right, Goal::Open, cells[0], *odds_.chances[cells[0]]};
    return right(move, Goal::Open, cells[0]);
}

Answer Puzzle::answerMark(Cell cell) {
    const Move move{Action::Mark, cell};
    const bool isJudged = task_ == Task::FlagMine || task_ == Task::AnyCertainMove;
    if (isJudged && board_.cover(cell) == Cover::Plain)
        return odds_.chances[cell] == 1 ? right(move, Goal::Flag, cell) : wrong(Goal::Flag, cell);
    board_.play(move);
    return {};
}

Answer Puzzle::right(Move move, Goal goal, Cell cell) {
    const auto proof = proofAt(posed_, cell);
    board_.play(move);
    return {Reply::Right, goal, cell, *odds_.chances[cell], proof ? proof->pattern : std::nullopt};
}

Answer Puzzle::wrong(Goal goal, Cell cell) const {
    engine::Random random(board_.setup().seed);
    const auto arrangementOf = goal == Goal::Open ? arrangementHitting : arrangementSparing;
    return {.reply = Reply::Wrong,
            .goal = goal,
            .cell = cell,
            .chance = *odds_.chances[cell],
            .arrangement = arrangementOf(Knowledge(positionOf(board_)), {&cell, 1}, random)};
}

std::optional<Lesson> lessonOf(const Hint& hint) {
    if (hint.pattern) return lessonOf(*hint.pattern);
    return hint.reason == Reason::Guess ? std::optional(Lesson::Guessing) : std::nullopt;
}

}  // namespace mines
