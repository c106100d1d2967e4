#pragma once

#include <optional>

#include "game/common/ui/shell.hpp"
#include "game/minesweeper/view/navigation.hpp"
#include "game/minesweeper/view/screens/training/quiz.hpp"

namespace mines {

/// A first game, which can't be lost. Its first moves are pointed out. After the win it offers gentle settings.
class TutorialCourse final : public Course {
public:
    TutorialCourse(const common::Shell& shell, Navigation& navigation);

    Slide slide() const override;
    void play(Move move) override;
    void askForHint() override { quiz_->showHint(); }
    void next() override;
    void other() override { navigation_.leaveTopScreen(); }

private:
    bool isGuided() const { return flagged_ < 2 || opened_ < 3; }
    Status guidance(const Status& hinted) const;
    void goOnFrom(Cell last);

    const common::Shell& shell_;
    Navigation& navigation_;
    Board board_;
    Hint start_;
    std::optional<Quiz> quiz_;  ///< from the first click until the win
    int flagged_ = 0;
    int opened_ = 0;
};

}  // namespace mines
