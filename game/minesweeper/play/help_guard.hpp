#pragma once

#include "game/minesweeper/play/session.hpp"

namespace mines {

/// All that makes a game practice.
enum class Help { Hint, Odds, AutoPlay, Undo, SameBoard, Analysis };

/// What some help would cost.
struct HelpWarning {
    Help help = Help::Hint;
    int streak = 0;  ///< that it would end
    bool costsStar = false;
    bool costsChallenge = false;
};

/// Allows help that costs no streak, daily star or challenge, or else once the player has agreed. After help the game
/// is practice, so it warns once.
class HelpGuard {
public:
    HelpGuard(const Session& session, Librarian& library);

    /// If not, there is a warning. Asking again for the help that it warns of agrees.
    bool allows(Help help);
    void decline() { warning_.reset(); }

    const std::optional<HelpWarning>& warning() const { return warning_; }

private:
    std::optional<HelpWarning> costOf(Help help);

    const Session& session_;
    Librarian& library_;
    std::optional<HelpWarning> warning_;
};

}  // namespace mines
