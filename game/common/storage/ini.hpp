#pragma once

#include <string>
#include <string_view>
#include <vector>

// "key = value" lines, as people type them. Comments begin with # or ;, and [sections] mean nothing.
// The text must have been through plainText().
namespace common {

struct IniEntry {
    int line = 0;       ///< from 1
    std::string key;    ///< in lower case, with '-' for '_' and ' '; empty if the line is no "key = value"
    std::string value;  ///< without quotes or comment
};

std::vector<IniEntry> parseIni(std::string_view text);

/// Changes the last line that sets `key`, or adds one. Everything else, comments included, stays as it is.
std::string withIniValue(std::string_view text, std::string_view key, std::string_view value);

}  // namespace common
