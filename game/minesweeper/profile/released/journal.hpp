#pragma once

#include "game/common/storage/files.hpp"
#include "game/minesweeper/profile/game_record.hpp"
#include "game/minesweeper/profile/saves/fields.hpp"

namespace mines {

/// Gets a line without its checksum. Throws std::invalid_argument or common::NewerFile if it makes no sense.
using LineVisitor = engine::Callback<void(FieldReader& line)>;

/// Reads version 1 of a file in which each line has its own checksum. Returns how many lines couldn't be read. Throws
/// common::NewerFile.
int readJournal(std::string_view file, std::string_view formatName, const LineVisitor& visit);

/// Up to and with the rules among the named fields. `note` gets the field of that name.
GameRecord readRecord(FieldReader& line, std::string* note = nullptr);

}  // namespace mines
