#pragma once

#include "game/minesweeper/profile/profile.hpp"

namespace mines {

/// How the game that has just ended went.
struct Result {
    GameRecord record;
    std::optional<Standing> standing;  ///< once the history has been read
    bool kept = false;                 ///< in the history and as a replay, which only a game's first ending is
};

struct Launch {
    Settings settings;
    std::optional<Seed> seed;  ///< without one the boards are fresh
    bool resume = false;       ///< take up the saved game, if there is one
};

/// One sitting: the game in play, the one before it, and the settings in force. It decides what is practice, and
/// tells the profile what to keep.
class Session {
public:
    Session(const Launch& launch, Profile& profile, engine::Log log);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    const Game& game() const { return current_.game; }
    const Board& board() const { return game().board(); }
    GameId gameId() const { return current_.id; }
    /// Changes whenever the board does.
    unsigned revision() const { return revision_; }
    const std::optional<Result>& result() const { return result_; }
    const Settings& settings() const { return settings_; }

    /// New rules apply at once to a board that is untouched, and otherwise from the next game.
    void change(const Settings& settings);
    void restart(engine::Instant now);
    void retry(engine::Instant now);
    /// Returns the cells that changed, as Board::play does.
    std::span<const Cell> play(const Gesture& gesture, engine::Instant now);
    void supplyMines(Minefield field) { current_.game.supplyMines(std::move(field)); }
    /// The player has had help.
    void markAsPractice();
    /// `place` is in the units of PointerSample.
    void followPointer(engine::Point place, engine::Instant now);
    bool isPractice() const { return current_.practice; }
    /// Goes on, as practice, from so many steps into a replay. A game in progress is saved for a later start.
    void takeOver(const Replay& replay, int steps, engine::Instant now);
    Replay replay() const { return replayOf(current_); }
    bool canUndo() const { return !game().moves().empty() || previous_; }
    /// Takes back a move, or else the restart.
    void undo(engine::Instant now);
    void pause(engine::Instant now);
    void resume(engine::Instant now) { current_.game.resume(now); }

    /// Call it after each frame, and at saveDue().
    void autosave(engine::Instant now);
    std::optional<engine::Instant> saveDue() const;
    void saveNow(engine::Instant now);

private:
    Attempt deal(Seed seed) const;
    void replace(Attempt next, engine::Instant now);
    void begin(Attempt attempt);
    void noteClick(const Gesture& gesture, engine::Instant now);
    const Attempt* attemptToSave() const;
    void finish(engine::Instant now);

    Settings settings_;
    bool seedMayRecur_;  ///< it was chosen, or comes from a saved game and so may have been
    Seed seed_;          ///< the latest that was dealt
    Profile& profile_;
    engine::Log log_;
    Attempt current_;
    bool borrowed_ = false;  ///< it was taken over from a replay, and the player has made no move in it
    std::optional<Attempt> previous_;
    Category previousChoice_;  ///< what the settings said while that was played
    Category choice_;          ///< and when the current game was dealt
    std::optional<Result> result_;
    unsigned revision_ = 0;
    bool unsaved_ = false;
    std::optional<engine::Instant> lastSave_;
};

}  // namespace mines
