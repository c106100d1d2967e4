#pragma once

#include <optional>

#include "game/minesweeper/view/screen_context.hpp"
#include "game/minesweeper/view/screens/training/quiz.hpp"

namespace mines {

/// A first game, which can't be lost. Its first moves are pointed out. After the win it offers gentle settings.
class TutorialCourse final : public Course {
public:
    explicit TutorialCourse(ScreenContext context);

    Slide slide(const ToShown& toShown) const override;
    void play(Move move) override;
    void askForHint() override { quiz_->showHint(); }
    void next() override;
    void other() override { context_.navigation.leaveTraining(); }

private:
    bool isGuided() const { return flagged_ < 2 || opened_ < 3; }
    Status guidance(const Status& hinted) const;
    void goOnFrom(Cell last);

    ScreenContext context_;
    Board board_;
    Hint start_;
    std::optional<Quiz> quiz_;  ///< from the first click until the win
    int flagged_ = 0;
    int opened_ = 0;
};

}  // namespace mines
