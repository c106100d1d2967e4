#pragma once

#include <deque>
#include <optional>
#include <utility>

#include "engine/core/callback.hpp"
#include "game/minesweeper/play/session.hpp"
#include "game/minesweeper/solver/dealing/fair_guess.hpp"

namespace mines {

/// Holds gestures back, in order, while a worker thread deals the mines for one of them: a no-guess board for the first
/// click, or a new arrangement for a guess under fair or strict rules.
class Dealer {
public:
    Dealer(Session& session, engine::Log log, engine::Callback<void()> wake);

    /// Drops what waits if the board has changed under it, and takes in the worker's answer.
    void update();
    void finishThinking() { worker_.drain(); }

    /// Whether it has kept the gesture for takeDue().
    bool holdsBack(const Gesture& gesture);
    /// The next that is ready. It must be played at once, since the mines have been laid for it.
    std::optional<Gesture> takeDue(engine::Instant now);
    bool hasWaiting() const { return !waiting_.empty(); }

    bool couldNotDeal() const { return couldNotDeal_; }
    void dismissFailure() { couldNotDeal_ = false; }
    /// In the last move.
    Intervention intervention() const { return intervention_; }

private:
    /// Says whether the gesture has to wait for the worker.
    bool startsWorkFor(const Gesture& gesture);
    bool isBusy() const { return dealing_.isPending() || judging_.isPending(); }

    Session& session_;
    engine::Log log_;
    GameId game_ = 0;
    unsigned revision_ = 0;

    std::deque<Gesture> waiting_;
    std::optional<Ruling> ruling_;  ///< on the first that waits
    bool couldNotDeal_ = false;
    Intervention intervention_ = Intervention::None;
    unsigned intervenedIn_ = 0;  ///< the revision that the move made

    common::Worker worker_;
    common::Task<std::optional<Minefield>> dealing_;
    common::Task<Ruling> judging_;
};

}  // namespace mines
