#pragma once

#include <functional>
#include <string_view>

namespace engine {

/// Receives one line of diagnostics, without its newline.
using Log = std::function<void(std::string_view line)>;

}  // namespace engine
