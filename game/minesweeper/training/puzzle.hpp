#pragma once

#include <optional>

#include "game/minesweeper/solver/counting/odds.hpp"
#include "game/minesweeper/solver/deduction/hint.hpp"
#include "game/minesweeper/training/lesson.hpp"

namespace mines {

enum class Task {
    OpenSafeCell,
    FlagMine,
    Chord,
    GuessWell,
    AnyCertainMove,
};

/// The rules of a puzzle's board.
inline constexpr Rules kPuzzleRules{StartRule::Opening, Flags::Protected, QuestionMarks::Off};

enum class Reply {
    Nothing,    ///< the move did nothing, or was only a note
    OtherTask,  ///< it is sound, but not what was asked for
    Right,
    Wrong,
};

struct Answer {
    Reply reply = Reply::Nothing;
    Goal goal = Goal::Open;
    Cell cell;
    double chance = 0;                     ///< of a mine there
    std::optional<Pattern> pattern;        ///< that makes it right
    std::optional<Minefield> arrangement;  ///< that fits all numbers, and in which it is wrong
};

/// One move to find. It is judged by what can be proved, never by where the mines happen to be.
class Puzzle {
public:
    /// Guesses that are no more than this above the lowest risk are right.
    static constexpr double kGuessTolerance = 0.05;

    /// The position must be one that can be counted.
    Puzzle(Board board, Task task, Hint solution);

    const Board& board() const { return board_; }
    Task task() const { return task_; }
    const Hint& solution() const { return solution_; }
    const Odds& odds() const { return odds_; }

    /// Plays the move only if it is right, or is a note.
    Answer answer(Move move);

private:
    Answer answerMark(Cell cell);
    Answer right(Move move, Goal goal, Cell cell);
    Answer wrong(Goal goal, Cell cell) const;

    Board board_;
    Position posed_;  ///< before the player's flags, which mustn't change the name of the pattern
    Task task_;
    Hint solution_;
    Odds odds_;
};

/// The lesson that explains a hint.
std::optional<Lesson> lessonOf(const Hint& hint);

}  // namespace mines
