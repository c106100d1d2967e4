#pragma once

#include <optional>
#include <span>
#include <utility>

#include "game/minesweeper/play/autosaver.hpp"
#include "game/minesweeper/play/pointer_recorder.hpp"
#include "game/minesweeper/play/preferences.hpp"
#include "game/minesweeper/play/scorekeeper.hpp"

namespace mines {

struct Launch {
    std::optional<Seed> seed;  ///< without one the boards are fresh
    bool resume = false;       ///< take up the saved game, if there is one
};

/// Why a cell is ringed before the first click.
enum class StartRing {
    Retry,    ///< the player began there before
    Given,    ///< it came with the board
    Offered,  ///< the board came without one
};

/// One sitting: the game in play, and the one before it. It decides which is which, and what is practice.
class Session {
public:
    Session(const Launch& launch, Preferences& preferences, Profile& profile, engine::Log log);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    const Game& game() const { return current_.game; }
    const Board& board() const { return game().board(); }
    GameId gameId() const { return current_.id; }
    /// Changes whenever the board does.
    unsigned revision() const { return revision_; }
    const std::optional<Result>& result() const { return scorekeeper_.result(); }
    bool isPractice() const { return current_.practice; }
    /// Only once the game is over.
    Replay replay() const { return replayOf(current_, result()->record.date); }

    StartRing startRing() const { return startRing_; }

    /// A daily board in play waits, to be taken up again. After a board from elsewhere, the game that waited goes on.
    void restart(engine::Instant now);
    void retry(engine::Instant now);
    /// Goes on, as practice, from so many steps into a replay. A game in progress is saved for a later start.
    void takeOver(const Replay& replay, int steps, engine::Instant now);
    /// Goes to that category's own game in progress, or else a new one. The game in play waits. The settings follow.
    void choose(const Category& category, engine::Instant now);
    /// Goes to a board from elsewhere, and the game in play waits. It counts if it comes from a seed and its rules
    /// promise a safe start anyway. A daily board that was left unfinished goes on.
    void open(const SharedBoard& shared, engine::Instant now);
    /// The board in play, which is dealt now if it hasn't been. Nothing if that fails.
    std::optional<SharedBoard> share();
    /// The rules in the settings have changed. Those for marks hold at once; the others too if the board is untouched,
    /// and otherwise from the next game.
    void adoptRules(engine::Instant now);

    /// Returns the cells that changed, as Board::play does.
    std::span<const Cell> play(const Gesture& gesture, engine::Instant now);
    void supplyMines(Minefield field) { current_.game.supplyMines(std::move(field)); }
    void redeal(Minefield field, engine::Instant now) { current_.game.redeal(std::move(field), now); }
    /// `place` is in the units of PointerSample.
    void followPointer(engine::Point place, engine::Instant now);
    /// The player has had help.
    void makePractice();

    bool canUndo() const { return !game().moves().empty() || previous_ || cameFrom_; }
    /// Takes back a move, or else the restart or the choice of a level.
    void undo(engine::Instant now);

    void pause(engine::Instant now);
    void resume(engine::Instant now) { current_.game.resume(now); }

    /// Call it after each frame, and at saveDue().
    void autosave(engine::Instant now) { autosaver_.update(attemptToSave(), now); }
    std::optional<engine::Instant> saveDue() const { return autosaver_.due(); }
    void saveNow(engine::Instant now) { autosaver_.saveNow(attemptToSave(), now); }

private:
    Attempt deal(Seed seed) const;
    void begin(Attempt attempt);
    void replace(Attempt next, engine::Instant now);
    void leaveFor(Attempt next, std::optional<GameKind> parked, engine::Instant now);
    std::optional<GameKind> parkUnfinished(engine::Instant now);
    bool takeUp(const GameKind& kind, engine::Instant now);
    void undoRestart();
    bool goBack(engine::Instant now);
    void chooseInSettings(const Category& category);
    void noteStart();
    void finish(engine::Instant now);
    const Attempt* attemptToSave() const;

    Preferences& preferences_;
    engine::Log log_;
    Autosaver autosaver_;
    Scorekeeper scorekeeper_;
    PointerRecorder pointer_;

    bool seedMayRecur_;  ///< it was chosen, or comes from a saved game and so may have been
    Seed seed_;          ///< the latest that was dealt
    Attempt current_;
    Category choice_;        ///< what the settings said when it was dealt
    bool borrowed_ = false;  ///< it was taken over from a replay, and the player has made no move in it
    std::optional<Attempt> previous_;
    Category previousChoice_;
    std::optional<GameKind> cameFrom_;  ///< whose game was parked for this one
    StartRing startRing_ = StartRing::Retry;
    unsigned revision_ = 0;
};

}  // namespace mines
