#include "game/common/storage/names.hpp"

#include <algorithm>

#include "engine/core/strings.hpp"
#include "game/common/storage/encoding.hpp"

namespace common {
namespace {

bool isHighByte(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80;
}

std::string withHighBytesReplaced(std::string_view bytes) {
    std::string text;
    for (const char byte : bytes) text += isHighByte(byte) ? "\ufffd" : std::string(1, byte);
    return text;
}

}  // namespace

std::string decodedName(std::string_view bytes, const std::string& encoding) {
    constexpr std::size_t kLongest = 1000;
    const auto utf8 = toUtf8(std::string(bytes), encoding);
    std::string whole = utf8 ? *utf8 : withHighBytesReplaced(bytes.substr(0, kLongest));
    while (!whole.empty() && whole.back() == '\0') whole.pop_back();

    std::string name;
    for (std::string_view rest = engine::trimmed(whole); !rest.empty();) {
        const engine::Character next = engine::firstCharacter(rest);
        if (name.size() + next.bytes.size() > kLongest) break;
        const bool isControl = next.code < 0x20 || (next.code >= 0x7f && next.code < 0xa0);
        name += isControl ? "?" : next.bytes;
        rest.remove_prefix(next.bytes.size());
    }
    return name;
}

std::string likelyEncodingOf(std::string_view bytes) {
    const std::string raw(bytes);
    if (toUtf8(raw, "UTF-8")) return "UTF-8";
    // "Jürgen" is valid GBK too, but Chinese has its high bytes in runs, and Western names have them singly.
    const auto bothHigh = [](char a, char b) { return isHighByte(a) && isHighByte(b); };
    const bool hasRuns = std::ranges::adjacent_find(raw, bothHigh) != raw.end();
    const bool mostlyHigh = 2 * std::ranges::count_if(raw, isHighByte) > std::ssize(raw);
    const bool chinese = hasRuns && (toUtf8(raw, "GB2312") || (mostlyHigh && toUtf8(raw, "GBK")));
    return chinese ? "GBK" : "Windows-1252";
}

}  // namespace common
