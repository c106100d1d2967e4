#pragma once

#include <variant>
#include "game/minesweeper/profile/input.hpp"

namespace mines {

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
    std::variant<Study, OpenedReplay, SharedBoard, Collection, std::vector<puzzles::Puzzle>, puzzles::Recipe> contents;
    std::optional<common::Message> caveat;
};

/// Throws std::runtime_error, naming the file and the cause.
Document openDocument(const std::string& name, const NameEncoding& encoding = {});

/// For what was pasted or typed. Throws std::runtime_error, with a sentence for the player.
Document documentInText(std::string_view text);

}  // namespace mines
