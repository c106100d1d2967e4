#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace common {

/// One call of iconv. Nothing if `bytes` aren't valid in that encoding, or the system doesn't know the encoding.
std::optional<std::string> toUtf8(std::string bytes, const std::string& encoding);

/// For an option or a setting. Throws std::invalid_argument unless the system knows the encoding.
std::string parseEncoding(std::string_view text);

}  // namespace common
