#include "game/common/storage/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <cstdint>
#include <stdexcept>

#include "engine/core/strings.hpp"

namespace common {

std::optional<std::string> toUtf8(std::string bytes, const std::string& encoding) {
    std::string utf8(4 * bytes.size(), '\0');
    char* in = bytes.data();
    char* out = utf8.data();
    std::size_t inLeft = bytes.size();
    std::size_t outLeft = utf8.size();
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    iconv(converter, &in, &inLeft, &out, &outLeft);
    iconv(converter, nullptr, nullptr, &out, &outLeft);  // some encodings hold their last letter back
    iconv_close(converter);
    utf8.resize(utf8.size() - outLeft);

    // glibc lets sequences beyond Unicode pass, and JSON readers don't.
    const auto beginsBeyondUnicode = [](unsigned char lead, unsigned char next) {
        return lead > 0xf4 || (lead == 0xf4 && next > 0x8f);
    };
    if (inLeft > 0 || std::ranges::adjacent_find(utf8, beginsBeyondUnicode) != utf8.end()) return std::nullopt;
    return utf8;
}

std::string parseEncoding(std::string_view text) {
    std::string encoding(engine::trimmed(text));
    if (encoding.empty() || !toUtf8("", encoding))
        throw std::invalid_argument("expected an encoding that iconv --list names, such as GBK or windows-1252");
    return encoding;
}

}  // namespace common
