#pragma once

#include "game/minesweeper/rules/button_logic.hpp"
#include "game/minesweeper/rules/game_clock.hpp"

namespace mines {

struct TimedMove {
    Move move;
    engine::Millis at{};  ///< on the game's clock

    friend bool operator==(const TimedMove&, const TimedMove&) = default;
};

/// One attempt at a board: its moves, clicks and clock.
class Game {
public:
    explicit Game(Board board) : board_(std::move(board)) {}

    /// Takes up a game where it was left, with the clock stopped. `board` is untouched. Throws std::invalid_argument
    /// if one of the moves changes nothing.
    Game(Board board, std::vector<TimedMove> moves, Clicks clicks, engine::Millis elapsed);

    /// Counts the gesture's clicks and plays its move. Returns the cells that changed, as Board::play does.
    std::span<const Cell> play(const Gesture& gesture, engine::Instant now);

    /// For a board that needsMines(). Marks stay.
    void supplyMines(Minefield field);
    /// Takes back the last move, even one that ended the game. The mines stay, as do the time and the clicks spent.
    void undo(engine::Instant now);
    void pause(engine::Instant now) { clock_.stop(now); }
    /// Starts the clock, if the game is under way.
    void resume(engine::Instant now);
    /// Does nothing if it shows more already. The clock must be stopped.
    void advanceClockTo(engine::Millis elapsed) { clock_ = GameClock(std::max(elapsed, clock_.elapsed({}))); }

    /// The same board again, from the start.
    Game retried() const;

    const Board& board() const { return board_; }
    const GameClock& clock() const { return clock_; }
    Clicks clicks() const { return clicks_; }
    /// Those that changed the board.
    std::span<const TimedMove> moves() const { return moves_; }
    bool lostOnFirstClick() const { return board_.phase() == Phase::Lost && board_.safeCellsOpen() == 0; }
    bool lostOnOwnFlag() const { return board_.phase() == Phase::Lost && openedFlag_; }

    /// On a board that is known, the cell where it was safely begun, until that is open again.
    std::optional<Cell> knownStart() const {
        return safeStart_ && !board_.isOpen(*safeStart_) ? safeStart_ : std::nullopt;
    }

private:
    Board covered() const;
    void replay();
    std::span<const Cell> apply(Move move);

    Board board_;
    GameClock clock_;
    Clicks clicks_;
    std::vector<TimedMove> moves_;
    std::optional<Cell> safeStart_;
    bool openedFlag_ = false;  ///< with the latest move
};

}  // namespace mines
