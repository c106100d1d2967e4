#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <variant>

#include "game/minesweeper/profile/replay_file.hpp"
#include "game/minesweeper/view/screen_context.hpp"
#include "game/minesweeper/view/screens/position/position_screen.hpp"

namespace mines {

/// A folder or an EVFS set, to import.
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

}  // namespace mines
