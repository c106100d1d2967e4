#pragma once

#include <string>
#include <string_view>

#include "game/common/storage/names.hpp"

namespace common {

/// Text as editors save it, made plain: UTF-8 with no byte order mark, and only LF between lines. Takes UTF-16 with a
/// mark too. Throws DamagedFile if it isn't text.
std::string plainText(std::string_view file);
/// The same, but zero bytes pass. It is for files with a checksum on each part, where a hole should cost only that
/// part.
std::string plainTextWithHoles(std::string_view file);
/// By its byte order mark.
bool isUtf16(std::string_view file);

/// With the no-break and zero-width spaces that pasting brings along turned into ordinary ones.
std::string withPlainSpaces(std::string_view line);

/// Eight hex digits that change when `text` does (FNV-1a). It detects damage, not tampering.
std::string checksum(std::string_view text);

/// Reads a file's first line, "NAME VERSION". Any version from 1 to `newest` will do. Throws NewerFile and DamagedFile.
int versionIn(std::string_view line, std::string_view name, int newest);

/// Puts that first line before `body`, and "end CHECKSUM" after it.
std::string sealed(std::string_view name, int version, std::string_view body);

struct VersionedBody {
    int version = 1;
    std::string body;
};
/// Gives the body back, of any version up to `newest`. Throws NewerFile and DamagedFile.
VersionedBody unsealedUpTo(std::string_view file, std::string_view name, int newest);

}  // namespace common
