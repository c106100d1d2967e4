#pragma once

#include <optional>
#include <string_view>

#include "game/minesweeper/rules/game.hpp"

namespace mines {

/// A board that passes from one player to another.
struct SharedBoard {
    enum class Source {
        Dealt,      ///< `setup` deals it, for a first click at `start`
        Mines,      ///< they are listed, with the rules
        MinesOnly,  ///< from another program, so the rules in `setup` mean nothing
    };

    Source source = Source::Mines;
    Setup setup;
    Minefield field;
    std::optional<Cell> start;
    std::optional<engine::Millis> timeToBeat;  ///< from the message that it came in

    friend bool operator==(const SharedBoard&, const SharedBoard&) = default;
};

/// The times of two players on one board.
struct Duel {
    std::optional<engine::Millis> mine;    ///< of a win
    std::optional<engine::Millis> theirs;  ///< if the line is a reply to their challenge
};

/// As it was first dealt. The game's mines must have been laid.
SharedBoard sharedBoardOf(const Game& game);
SharedBoard sharedBoardOf(Minefield field);

/// A cell with as few mines around it as any, near the middle.
Cell safeStartOn(const Minefield& field);

inline constexpr std::size_t kLongestMessage = std::size_t{1} << 20;

/// Finds one of our codes or a PTT code anywhere in a message, with a time to beat on its line, or reads all of it as
/// MBF in hex. Nothing if there is nothing like a board in it. Throws std::invalid_argument, with the cause, if there
/// is only a faulty one.
std::optional<SharedBoard> findBoardIn(std::string_view message);

}  // namespace mines
