#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "game/minesweeper/replay/replay.hpp"
#include "game/minesweeper/rules/game.hpp"

namespace mines {

/// Tells one attempt from every other.
using GameId = std::uint64_t;

/// Set in the id of an imported game, which comes from its board and its moves, and in no other.
inline constexpr GameId kImportedMark = GameId{1} << 63;
constexpr bool isImportedId(GameId id) {
    return (id & kImportedMark) != 0;
}

/// A friend's time on a shared board.
struct Challenge {
    engine::Millis time{};
    bool isVoid = false;  ///< the player has had help, or had seen the board

    friend bool operator==(Challenge, Challenge) = default;
};

/// A game, and how it counts.
struct Attempt {
    GameId id = 0;
    Game game;
    bool practice = false;  ///< sets no record
    bool recorded = false;  ///< it has ended once, and that ending is the one that counts
    PointerPath path;       ///< like the game's log, it is only ever added to
    bool shared = false;    ///< its board is from someone else, and is no daily board
    std::optional<Challenge> challenge;
    BoardKind boardKind = BoardKind::Ordinary;
};

/// The attempt's mines must have been laid.
Replay replayOf(const Attempt& attempt, std::optional<std::chrono::sys_seconds> date);

}  // namespace mines
