#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

#include "game/minesweeper/rules/game_clock.hpp"
#include "game/minesweeper/rules/game_log.hpp"

namespace mines {

struct TimedMove {
    Move move;
    engine::Millis at{};  ///< on the game's clock

    friend bool operator==(const TimedMove&, const TimedMove&) = default;
};

/// A game's log, its clock, and all that follows from the log.
class Game {
public:
    /// Takes the steps of `log`, and has the clock stopped at `elapsed` or the last step, whichever is later. Throws
    /// std::invalid_argument if the log is impossible.
    explicit Game(GameLog log, engine::Millis elapsed = {});
    /// `board` is untouched.
    explicit Game(const Board& board);
    ~Game();
    Game(const Game&);
    Game(Game&&) noexcept;
    Game& operator=(const Game&);
    Game& operator=(Game&&) noexcept;

    /// The only way to change a game; the next four add the time and run the clock. Returns the cells that a gesture
    /// changed, as Board::play does. A gesture that can't matter, such as one after the end, isn't logged. Throws
    /// std::invalid_argument for any other step that is impossible.
    std::span<const Cell> take(const Step& step);

    std::span<const Cell> play(const Gesture& gesture, engine::Instant now);
    /// Takes back the last move, even one that ended the game, and any new deal for it. Time and clicks stay spent.
    void undo(engine::Instant now);
    void changeRules(MarkRules rules, engine::Instant now);
    void redeal(Minefield field, engine::Instant now);

    /// For a board that needsMines(). Marks stay.
    void supplyMines(Minefield field);

    void pause(engine::Instant now) { clock_.stop(now); }
    /// Starts the clock, if the game is under way.
    void resume(engine::Instant now);
    /// Does nothing if it shows more already. The clock must be stopped.
    void advanceClockTo(engine::Millis elapsed);

    /// The same board again, from the start.
    Game retried() const;
    /// There must have been a move.
    Board boardBeforeLastMove() const;

    const GameLog& log() const { return log_; }
    const Board& board() const { return board_; }
    const GameClock& clock() const { return clock_; }
    Clicks clicks() const { return clicks_; }
    /// Those that changed the board, and still stand.
    std::span<const TimedMove> moves() const { return moves_; }
    bool lostOnFirstClick() const { return board_.phase() == Phase::Lost && board_.safeCellsOpen() == 0; }
    bool lostOnOwnFlag() const;
    /// How many of the moves were saved by a new deal.
    int rescues() const;
    /// The cell that the player was given to begin on, or else the first that was opened safely.
    std::optional<Cell> safeStart() const { return safeStart_; }
    /// On a board that is known, the cell where it was safely begun, until that is open again.
    std::optional<Cell> knownStart() const {
        return safeStart_ && !board_.isOpen(*safeStart_) ? safeStart_ : std::nullopt;
    }

private:
    std::span<const Cell> takeGesture(const Step& step, const Gesture& gesture);
    void takeUndo();
    std::span<const CoverChange> changesOfLastMove() const;

    GameLog log_;
    GameClock clock_;

    // These follow from the log.
    Board board_;
    Clicks clicks_;
    std::vector<TimedMove> moves_;
    std::vector<CoverChange> changes_;       ///< of all those moves
    std::vector<std::size_t> firstChanges_;  ///< where each move's begin
    std::optional<Cell> safeStart_;

    struct EarlierField {
        std::size_t move = 0;  ///< for which it was replaced
        Minefield field;
    };
    std::vector<EarlierField> earlierFields_;
};

}  // namespace mines
