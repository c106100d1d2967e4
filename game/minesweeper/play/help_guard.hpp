#pragma once

#include <deque>

#include "game/minesweeper/play/session.hpp"

namespace mines {

/// All that makes a game practice.
enum class Help { Hint, Odds, AutoPlay, Undo };

/// What some help would cost.
struct HelpWarning {
    Help help = Help::Hint;
    int streak = 0;  ///< that it would end
    bool costsStar = false;
};

/// Holds help back until it is known to cost neither a streak nor a daily star, or the player has agreed to that. After
/// help the game is practice, so it warns once.
class HelpGuard {
public:
    HelpGuard(const Session& session, Librarian& library) : session_(session), library_(library) {}

    /// Asking again for the help that it warns of agrees.
    void ask(Help help);
    void decline();
    /// The next help that may be given now.
    std::optional<Help> takeAllowed();
    const std::optional<HelpWarning>& warning() const { return warning_; }

private:
    bool mayCost(Help help) const;

    const Session& session_;
    Librarian& library_;
    std::deque<Help> asked_;
    std::optional<HelpWarning> warning_;
    common::Task<Recap> recap_;
};

}  // namespace mines
