#pragma once

#include <string>
#include <string_view>

// People's names, as other programs' files hold them.
namespace common {

/// Trimmed UTF-8 without control characters, and of at most 1000 bytes. If `bytes` aren't valid in `encoding`, each
/// byte that isn't ASCII becomes U+FFFD.
std::string decodedName(std::string_view bytes, const std::string& encoding);

/// UTF-8, GBK or Windows-1252: the likeliest, for when neither the file nor the player says. It can be wrong.
std::string likelyEncodingOf(std::string_view bytes);

/// Decoded in the likeliest encoding.
inline std::string readableName(std::string_view bytes) {
    return decodedName(bytes, likelyEncodingOf(bytes));
}

}  // namespace common
