#include "game/common/storage/text_file.hpp"

#include <iconv.h>

#include <algorithm>

#include "engine/core/strings.hpp"
#include "game/common/storage/files.hpp"

namespace common {
namespace {

/// Nothing if it isn't valid in that encoding, or the system doesn't know the encoding.
std::optional<std::string> toUtf8(std::string text, const char* encoding) {
    std::string utf8(3 * text.size(), '\0');
    char* in = text.data();
    char* out = utf8.data();
    std::size_t inLeft = text.size();
    std::size_t outLeft = utf8.size();
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    iconv(converter, &in, &inLeft, &out, &outLeft);
    iconv_close(converter);
    if (inLeft > 0) return std::nullopt;
    utf8.resize(utf8.size() - outLeft);
    return utf8;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

}  // namespace

std::string plainText(std::string_view file) {
    std::string text(file);
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
        auto utf8 = toUtf8(text, "UTF-16");
        if (!utf8) throw DamagedFile("it isn't valid UTF-16");
        text = std::move(*utf8);
    }
    if (text.find('\0') != std::string::npos) throw DamagedFile("it isn't text");
    if (text.ends_with('\x1a')) text.pop_back();  // DOS's end-of-file mark
    return replaced(replaced(replaced(text, "\ufeff", ""), "\r\n", "\n"), "\r", "\n");
}

std::string withPlainSpaces(std::string_view line) {
    return replaced(replaced(line, "\u00a0", " "), "\u200b", " ");
}

std::string readableName(std::string_view bytes) {
    constexpr std::size_t kLongest = 1000;
    const std::string raw(bytes.substr(0, kLongest));
    const auto isHigh = [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; };
    // "Jürgen" is valid GBK too, but Chinese has its high bytes in runs, and Western names have them singly.
    const bool runs =
        std::adjacent_find(raw.begin(), raw.end(), [&](char a, char b) { return isHigh(a) && isHigh(b); }) != raw.end();
    const bool chinese =
        runs && (toUtf8(raw, "GB2312") || 2 * std::count_if(raw.begin(), raw.end(), isHigh) > std::ssize(raw));
    std::optional<std::string> text;
    // glibc takes sequences beyond Unicode for UTF-8, and JSON readers don't.
    if (std::none_of(raw.begin(), raw.end(), [](char byte) { return static_cast<unsigned char>(byte) >= 0xf4; }))
        text = toUtf8(raw, "UTF-8");
    for (const char* encoding : {chinese ? "GBK" : "WINDOWS-1252", "WINDOWS-1252", "ISO-8859-1"}) {
        if (!text) text = toUtf8(raw, encoding);
    }
    std::string name = text.value_or("?");
    while (!name.empty() && name.back() == '\0') name.pop_back();
    const std::string harmless = engine::inQuotes(engine::trimmed(name), name.size());
    return harmless.substr(1, harmless.size() - 2);
}

std::string sealed(std::string_view name, int version, std::string_view body) {
    const std::string text = engine::concat(name, ' ', version, '\n', body);
    return engine::concat(text, "end ", checksum(text), '\n');
}

std::string unsealed(std::string_view file, std::string_view name, int version) {
    const std::string plain = plainText(file);
    const std::string_view text = engine::trimmed(plain);
    const auto headerEnd = text.find('\n');
    checkHeader(text.substr(0, headerEnd), name, version);
    const std::string_view checked = text.substr(0, text.rfind('\n') + 1);
    if (text.substr(checked.size()) != "end " + checksum(checked)) throw DamagedFile("it is cut off or altered");
    return std::string(checked.substr(headerEnd + 1));
}

std::string checksum(std::string_view text) {
    std::uint32_t hash = 0x811c9dc5;
    for (const char byte : text) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x01000193;
    std::string digits(8, '0');
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, hash >>= 4)
        *digit = "0123456789abcdef"[hash & 15];
    return digits;
}

void checkHeader(std::string_view line, std::string_view name, int version) {
    const auto words = engine::split(engine::trimmed(line), ' ');
    const int found = words.size() >= 2 && words[0] == name ? engine::parseInteger<int>(words[1]).value_or(0) : 0;
    if (found > version) throw NewerFile();
    if (found != version) throw DamagedFile("its first line is wrong");
}

}  // namespace common
