#pragma once

#include "game/minesweeper/play/dealer.hpp"
#include "game/minesweeper/replay/coach.hpp"
#include "game/minesweeper/replay/par.hpp"
#include "game/minesweeper/solver/counting/odds.hpp"
#include "game/minesweeper/solver/deduction/forced.hpp"
#include "game/minesweeper/solver/deduction/hint.hpp"

namespace mines {

/// The solver at the player's side: hints, the odds, the verdict on a loss, the dealer, and playing by itself.
/// All thinking happens on a worker thread, and an answer is dropped if the game has moved on.
class Assistant {
public:
    /// Moves a second.
    static constexpr std::array kSpeeds{1, 3, 10, 30, 300};

    Assistant(Session& session, engine::Log log, engine::Callback<void()> wake);

    /// Notices what changed in the session, and takes in the answers that are ready.
    void update();
    /// Waits for every answer.
    void finishThinking();

    /// Asks for a hint, or plays the one that shows unless it is a guess.
    void hintOrPlay();
    /// Asks whether a guess is due, or puts the answer away. That is part of the rules, and no help.
    void toggleOutlook();
    /// Once the game is over.
    void askPar();
    void toggleOdds();
    void toggleAutoPlay();
    void setSpeed(int index) { speed_ = std::clamp(index, 0, static_cast<int>(kSpeeds.size()) - 1); }
    /// Puts away the hint, or else stops auto-play, or else hides the odds.
    void dismiss();
    bool hasSomethingToDismiss() const {
        return dealer_.couldNotDeal() || hint_ || outlook_ || autoPlaying_ || showsOdds();
    }

    /// Whether the dealer has kept the player's gesture for later.
    bool holdsBack(const Gesture& gesture) { return dealer_.holdsBack(gesture); }
    /// A gesture to play at once: one held back, a hint's, or the computer's.
    std::optional<Gesture> takeDue(engine::Instant now);
    std::optional<engine::Instant> nextDue() const;

    const std::optional<Hint>& hint() const { return hint_; }
    const std::optional<GuessOutlook>& outlook() const { return outlook_; }
    bool showsOdds() const { return showOdds_ && !session_.board().isOver(); }
    /// While newer ones are being counted, these are the last.
    const std::optional<Odds>& odds() const { return odds_; }
    const std::optional<LossReview>& loss() const { return loss_; }
    /// The fewest clicks, if they were asked for.
    const std::optional<Par>& par() const { return par_; }
    bool isAutoPlaying() const { return autoPlaying_; }
    int speed() const { return speed_; }
    /// It has a move to make, or will have one, without any more input.
    bool isAboutToPlay() const { return autoPlaying_ || dealer_.hasWaiting() || !accepted_.empty(); }
    const Dealer& dealer() const { return dealer_; }

private:
    /// About the board as it is now.
    struct Questions {
        common::Task<std::optional<Hint>> hint;
        common::Task<GuessOutlook> outlook;
        common::Task<Odds> odds;
        common::Task<std::vector<Advice>> plan;
        common::Task<Par> par;
    };
    struct AskedVerdict {
        unsigned revision = 0;
        common::Task<LossReview> loss;
    };

    void forgetGame();
    void followBoard();
    void show(Hint hint);
    void askOdds();
    void takeAnswers();
    void askPlan();
    std::optional<Gesture> ownGesture(engine::Instant now);
    std::optional<Gesture> follow(std::deque<Advice>& advice) const;
    Cell focus() const;

    Session& session_;
    engine::Log log_;
    GameId game_ = 0;
    unsigned revision_ = 0;

    std::optional<Hint> hint_;
    std::optional<GuessOutlook> outlook_;
    bool showOdds_ = false;
    std::optional<Odds> odds_;
    std::optional<LossReview> loss_;
    std::optional<Par> par_;
    std::deque<Advice> accepted_;  ///< a hint that is being played

    bool autoPlaying_ = false;
    int speed_ = 2;
    std::deque<Advice> plan_;
    engine::Instant nextMove_;

    Dealer dealer_;
    common::Worker worker_;
    Questions asked_;
    std::deque<AskedVerdict> verdicts_;  ///< every loss is logged, even if the player has moved on by then
};

}  // namespace mines
