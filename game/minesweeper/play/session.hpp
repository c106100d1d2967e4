#pragma once

#include <optional>
#include <span>
#include <utility>
#include <variant>

#include "game/minesweeper/play/autosaver.hpp"
#include "game/minesweeper/play/pointer_recorder.hpp"
#include "game/minesweeper/play/preferences.hpp"
#include "game/minesweeper/play/scorekeeper.hpp"

namespace mines {

struct Launch {
    std::optional<Seed> seed;  ///< without one the boards are fresh
    bool resume = false;       ///< take up the saved game, if there is one
};

/// Where a game came from.
enum class Origin {
    Own,
    Shared,
    Replay,  ///< until the player has made a move in it
};

/// One sitting: the game in play, and the one that it took the place of. It decides which is which, and what is
/// practice. The table in session.cpp says what each change of game does.
class Session {
public:
    Session(const Launch& launch, Preferences& preferences, Profile& profile, engine::Log log);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    const Game& game() const { return games_.inPlay.attempt.game; }
    const Board& board() const { return game().board(); }
    GameId gameId() const { return games_.inPlay.attempt.id; }
    /// Changes whenever the board does.
    unsigned revision() const { return revision_; }
    const std::optional<Result>& result() const { return scorekeeper_.result(); }
    bool isPractice() const { return games_.inPlay.attempt.practice; }
    /// Its board is from someone else.
    bool isShared() const { return games_.inPlay.attempt.shared; }
    std::optional<Challenge> challenge() const { return games_.inPlay.attempt.challenge; }
    bool hasChallengeToWin() const { return challenge() && !challenge()->isVoid; }
    /// It is under way, and counts or has a challenge to win.
    bool isAtStake() const { return board().phase() == Phase::Playing && (!isPractice() || hasChallengeToWin()); }
    /// Only once the game is over.
    Replay replay() const;

    Origin origin() const { return games_.inPlay.origin; }

    /// After a board from elsewhere that has ended, the game that waited goes on.
    bool restartGoesBack() const;
    void restart(engine::Instant now);
    void retry(engine::Instant now);
    /// Goes on, as practice, from so many steps into a replay.
    void takeOver(const Replay& replay, int steps, engine::Instant now);
    /// Goes to that category's own game in progress, or else a new one. The settings follow.
    void choose(const Category& category, engine::Instant now);
    /// Goes to a board from elsewhere. It is practice unless it comes from a seed, and its rules promise a safe start
    /// anyway.
    void open(const SharedBoard& shared, engine::Instant now);
    /// The board in play, which is dealt now if it hasn't been. Nothing if that fails.
    std::optional<SharedBoard> share();
    /// The rules in the settings have changed. Those for marks hold at once; the others too if the board is untouched,
    /// and otherwise from the next game.
    void adoptRules(engine::Instant now);

    /// Returns the cells that changed, as Board::play does.
    std::span<const Cell> play(const Gesture& gesture, engine::Instant now);
    void supplyMines(Minefield field) { attempt().game.supplyMines(std::move(field)); }
    void redeal(Minefield field, engine::Instant now);
    /// `place` is in the units of PointerSample.
    void followPointer(engine::Point place, engine::Instant now);
    /// The player has had help.
    void makePractice();

    bool canUndo() const;
    /// Takes back a move, or else the restart or the choice of a level.
    void undo(engine::Instant now);

    void pause(engine::Instant now);
    void resume(engine::Instant now) { attempt().game.resume(now); }

    /// Takes in what the library has to say.
    void update();
    /// Call it after each frame, and at saveDue().
    void autosave(engine::Instant now) { autosaver_.update(gameUnderWay(), now); }
    std::optional<engine::Instant> saveDue() const { return autosaver_.due(); }
    void saveNow(engine::Instant now) { autosaver_.saveNow(gameUnderWay(), now); }

    enum class Change { Restart, Retry, Level, SharedBoard, DailyBoard, TakeOver };

private:
    struct Entry {
        Attempt attempt;
        Origin origin = Origin::Own;
        Category choice;  ///< what the settings said when it came into play
    };
    struct Games {
        Entry inPlay;
        /// What Undo leads back to, once no move is left: a game that was replaced, or the kind of one that waits.
        std::variant<std::monostate, Entry, GameKind> before;
    };

    Attempt& attempt() { return games_.inPlay.attempt; }
    Entry* replaced();
    Entry deal(Seed seed) const;
    void change(Change change, const engine::Callback<Entry()>& makeNew, engine::Instant now,
                const GameKind& wanted = {});
    void begin(Entry entry);
    void replaceUnopened(Game fresh);
    bool takeUp(const GameKind& kind, engine::Instant now);
    bool goBack(engine::Instant now);
    void chooseInSettings(const Category& category);
    void checkIfBoardIsKnown();
    void noteStart();
    void finish(engine::Instant now);
    /// The one that is kept on the disk, if any.
    const Attempt* gameUnderWay() const;

    Preferences& preferences_;
    engine::Log log_;
    Autosaver autosaver_;
    Scorekeeper scorekeeper_;
    PointerRecorder pointer_;

    bool seedMayRecur_;  ///< it was chosen, or comes from a saved game and so may have been
    Seed seed_;          ///< the latest that was dealt
    Games games_;
    unsigned revision_ = 0;
};

}  // namespace mines
