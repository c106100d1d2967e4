#pragma once

#include <string>
#include <string_view>

namespace common {

/// Text as editors save it, made plain: UTF-8 with no byte order mark, and only LF between lines. Takes UTF-16 with a
/// mark too. Throws DamagedFile if it isn't text.
std::string plainText(std::string_view file);

/// With the no-break and zero-width spaces that pasting brings along turned into ordinary ones.
std::string withPlainSpaces(std::string_view line);

/// A name in UTF-8, GBK or Windows-1252, as trimmed UTF-8 without control characters.
std::string readableName(std::string_view bytes);

/// Eight hex digits that change when `text` does (FNV-1a). It detects damage, not tampering.
std::string checksum(std::string_view text);

/// Checks a file's first line, "NAME VERSION". Throws NewerFile or DamagedFile unless it is the one expected.
void checkHeader(std::string_view line, std::string_view name, int version);

/// Puts that first line before `body`, and "end CHECKSUM" after it.
std::string sealed(std::string_view name, int version, std::string_view body);
/// Gives the body back. Throws NewerFile and DamagedFile.
std::string unsealed(std::string_view file, std::string_view name, int version);

}  // namespace common
