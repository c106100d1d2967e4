#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "engine/core/time.hpp"
#include "game/minesweeper/rules/board.hpp"
#include "game/minesweeper/rules/button_logic.hpp"

namespace mines {

/// Takes back the latest move that still stands.
struct Undo {
    friend bool operator==(Undo, Undo) = default;
};

/// The hidden mines were dealt again for the next move, in a way that fits all that shows.
struct Redeal {
    Minefield field;

    friend bool operator==(const Redeal&, const Redeal&) = default;
};

/// One thing that happened in a game. A gesture is a step whether or not it achieved anything.
struct Step {
    engine::Millis at{};  ///< on the game's clock, so all before the first opened cell is at 0
    std::variant<Gesture, Undo, Redeal, MarkRules> what;

    /// Nothing unless it is a gesture on the board.
    std::optional<Move> move() const {
        const auto* gesture = std::get_if<Gesture>(&what);
        return gesture != nullptr ? gesture->move : std::nullopt;
    }

    friend bool operator==(const Step&, const Step&) = default;
};

/// The whole of a game. The board, the click counts, the save and the replay are all derived from it. Steps are only
/// ever added, so it can be saved by appending.
struct GameLog {
    Setup setup;                                  ///< as it was at the start
    std::optional<Minefield> field;               ///< as it was first dealt; nothing until then
    std::optional<engine::Grid<Cover>> prepared;  ///< for a game that begins half open; it needs `field`
    std::optional<Cell> start;                    ///< a cell that the player is told is safe to begin on
    std::vector<Step> steps;

    friend bool operator==(const GameLog&, const GameLog&) = default;
};

}  // namespace mines
