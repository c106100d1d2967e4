#pragma once

#include <string>
#include <utility>

#include "game/minesweeper/training/puzzle.hpp"
#include "game/minesweeper/view/screens/training/course.hpp"

namespace mines {

/// The player's tries at one puzzle, and what is said of them.
class Quiz {
public:
    explicit Quiz(Puzzle puzzle);

    const Puzzle& puzzle() const { return puzzle_; }
    Reply play(Move move);
    void showHint();
    /// After a wrong answer.
    void tryAgain() { answer_ = {}; }

    bool isSolved() const { return answer_.reply == Reply::Right; }
    bool showsMistake() const { return answer_.reply == Reply::Wrong; }
    /// There has been no wrong answer, and no hint.
    bool isUnaided() const { return unaided_; }

    /// Without its title and pips. `advice` is said below the task.
    Slide slide(const std::string& advice) const;

private:
    Status wordsForMistake() const;
    Status wordsForSuccess() const;

    Puzzle puzzle_;
    Answer answer_;
    bool showsHint_ = false;
    bool unaided_ = true;
};

}  // namespace mines
