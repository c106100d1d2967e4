#include "game/common/storage/text_file.hpp"

#include <iconv.h>

#include "engine/core/strings.hpp"
#include "game/common/storage/files.hpp"

namespace common {
namespace {

std::string fromUtf16(std::string utf16) {
    std::string utf8(2 * utf16.size(), '\0');
    char* in = utf16.data();
    char* out = utf8.data();
    std::size_t inLeft = utf16.size();
    std::size_t outLeft = utf8.size();
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if (reinterpret_cast<std::intptr_t>(converter) == -1) throw DamagedFile("this system can't read UTF-16");
    iconv(converter, &in, &inLeft, &out, &outLeft);
    iconv_close(converter);
    if (inLeft > 0) throw DamagedFile("it isn't valid UTF-16");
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
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) text = fromUtf16(text);
    if (text.find('\0') != std::string::npos) throw DamagedFile("it isn't text");
    if (text.ends_with('\x1a')) text.pop_back();  // DOS's end-of-file mark
    return replaced(replaced(replaced(text, "\ufeff", ""), "\r\n", "\n"), "\r", "\n");
}

std::string withPlainSpaces(std::string_view line) {
    return replaced(replaced(line, "\u00a0", " "), "\u200b", " ");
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
