#pragma once

#include "game/minesweeper/play/assistant.hpp"
#include "game/minesweeper/play/help_guard.hpp"

namespace mines {

/// The game as the player has it before them: the session, the assistant, the pause and Why?. Its clock runs while it
/// is watched and not paused.
class GameInPlay {
public:
    /// Whoever shows the game.
    class Listener {
    public:
        virtual ~Listener() = default;
        /// The game has been replaced, or wound back.
        virtual void onNewBoard() = 0;
        /// The player may now see the solver's view of this position.
        virtual void onAnalysis(const Position& position) = 0;
        virtual void onMove(Move move, std::span<const Cell> changed) = 0;
    };
    using Clock = engine::Callback<engine::Instant()>;

    GameInPlay(const Launch& launch, Preferences& preferences, Profile& profile, Listener& listener, Clock now,
               const engine::Log& log, engine::Callback<void()> wake);
    ~GameInPlay();
    GameInPlay(const GameInPlay&) = delete;
    GameInPlay& operator=(const GameInPlay&) = delete;

    const Session& session() const { return session_; }
    const Board& board() const { return session_.board(); }
    Assistant& assistant() { return assistant_; }
    const Assistant& assistant() const { return assistant_; }

    /// A move stops the computer's play. It may have to wait for the dealer.
    void play(const Gesture& gesture);
    void followPointer(engine::Point place) { session_.followPointer(place, now_()); }
    /// Takes in the workers' answers, and plays what is due.
    void update();
    void autosave() { session_.autosave(now_()); }
    /// When one of those two next has something to do, or the clock shows another second.
    std::optional<engine::Instant> nextDue() const;
    void finish();

    // Session says what these do.
    void restart();
    void retry();
    void choose(const Category& category);
    void open(const SharedBoard& shared);
    void takeOver(const Replay& replay, int steps);
    std::optional<SharedBoard> share();
    /// The times to share with it.
    Duel duel() const;
    /// Whether that is this game's own position, which makes its analysis help like any other.
    bool wouldBeHelpedBy(const Position& position) const;
    /// The level that is in play is restarted.
    void startLevel(BoardSpec level);
    void changeRules(const Rules& rules);

    bool isPaused() const { return paused_; }
    bool isLive() const { return watched_ && !paused_; }
    void setPaused(bool paused);
    /// It isn't while the menu or another screen is in front.
    void setWatched(bool watched);
    /// The player has looked away.
    void pauseIfUnderWay();

    /// It is given at once, unless there is a warning first.
    void askFor(Help help);
    const std::optional<HelpWarning>& warning() const { return guard_.warning(); }
    void declineHelp() { guard_.decline(); }
    /// Ends a pause first, as help does.
    void toggleOutlook();
    void toggleWhy();
    bool hasExplanation() const { return why_ || assistant_.hasSomethingToDismiss(); }
    void dismissExplanation();
    /// The board before the fatal move, while Why? shows it.
    const std::optional<Board>& why() const { return why_; }
    /// The verdict on a loss; null if there is none yet, or it would be beside the point.
    const LossReview* loss() const;
    /// The assistant's, or the proof of Why?.
    const Hint* hint() const;
    /// The cell that the solver wants the player to see.
    std::optional<Cell> pointedOut() const;

private:
    void playAtOnce(const Gesture& gesture);
    void beginNewBoard();
    void undo();

    Preferences& preferences_;
    Listener& listener_;
    Clock now_;
    Session session_;
    Assistant assistant_;
    HelpGuard guard_;
    std::optional<Board> why_;
    bool watched_ = false;
    bool paused_;
};

}  // namespace mines
