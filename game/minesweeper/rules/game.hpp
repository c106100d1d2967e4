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

    /// Counts the gesture's clicks and plays its move. Returns the cells that changed, as Board::play does.
    std::span<const Cell> play(const Gesture& gesture, engine::Instant now);

    /// The same board again, from the start.
    Game retried() const;

    const Board& board() const { return board_; }
    const GameClock& clock() const { return clock_; }
    Clicks clicks() const { return clicks_; }
    /// Those that changed the board.
    std::span<const TimedMove> moves() const { return moves_; }
    bool lostOnFirstClick() const { return board_.phase() == Phase::Lost && board_.safeCellsOpen() == 0; }

private:
    Board covered() const;

    Board board_;
    GameClock clock_;
    Clicks clicks_;
    std::vector<TimedMove> moves_;
};

}  // namespace mines
