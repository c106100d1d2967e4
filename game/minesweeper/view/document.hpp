#pragma once

#include <variant>

#include "game/minesweeper/profile/library/games.hpp"
#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/replay/sharing/shared_board.hpp"
#include "game/minesweeper/solver/counting/odds.hpp"
#include "game/minesweeper/solver/deduction/hint.hpp"

namespace mines {

/// A position from a file, with all that the solver has to say about it.
struct Study {
    std::string name;
    std::string note;
    Position position;
    Odds odds;
    std::optional<Hint> hint;
};

/// A replay to watch.
struct OpenedReplay {
    Replay replay;
    std::string name;                              ///< for the files that it is exported to
    std::optional<GameId> kept;                    ///< if it is in the library
    std::shared_ptr<const OpenedReplay> original;  ///< if this is the perfect game on that one's board
};

/// A folder or a file to import.
struct Collection {
    common::Path path;
};

/// What a user's file or code holds.
struct Document {
    std::variant<Study, OpenedReplay, SharedBoard, Collection> contents;
    std::optional<common::Message> caveat;
};

/// Tells a position from a replay or a board by the contents. Throws std::runtime_error, naming the file and the cause.
Document openDocument(const std::string& name, const NameEncoding& encoding = {});
/// The board in a message or a code. Throws std::runtime_error, with a sentence for the player.
SharedBoard boardInMessage(std::string_view text);

}  // namespace mines
