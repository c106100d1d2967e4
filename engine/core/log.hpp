#pragma once

#include <string_view>

#include "engine/core/callback.hpp"

namespace engine {

/// Receives one line of diagnostics, without its newline.
using Log = Callback<void(std::string_view line)>;

}  // namespace engine
