#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mines {

/// For an archive, a picture and other files that people take for replays: what it is, and what to do instead.
std::optional<std::string> adviceOnOtherFile(std::string_view file);

}  // namespace mines
