#include "game/common/storage/text_file.hpp"

#include <algorithm>

#include "engine/core/strings.hpp"
#include "game/common/storage/encoding.hpp"
#include "game/common/storage/files.hpp"

namespace common {
namespace {

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::string withPlainLineEnds(std::string_view text) {
    std::string plain;
    for (const std::string_view line : engine::linesOf(text)) {
        plain += line;
        if (line.end() != text.end()) plain += '\n';
    }
    return plain;
}

}  // namespace

bool isUtf16(std::string_view file) {
    return file.starts_with("\xff\xfe") || file.starts_with("\xfe\xff");
}

std::string plainTextWithHoles(std::string_view file) {
    std::string text(file);
    if (isUtf16(file)) {
        const std::string_view strayByte = file.substr(file.size() / 2 * 2);  // as `echo >> FILE` adds
        text.resize(text.size() - strayByte.size());
        auto utf8 = toUtf8(std::move(text), "UTF-16");
        if (!utf8) throw DamagedFile("it isn't valid UTF-16");
        text = std::move(utf8->append(strayByte));
    }
    if (text.ends_with('\x1a')) text.pop_back();  // DOS's end-of-file mark
    return withPlainLineEnds(replaced(text, "\ufeff", ""));
}

std::string plainText(std::string_view file) {
    std::string text = plainTextWithHoles(file);
    if (text.find('\0') != std::string::npos) throw DamagedFile("it isn't text");
    return text;
}

std::string withPlainSpaces(std::string_view line) {
    return replaced(replaced(line, "\u00a0", " "), "\u200b", " ");
}

std::string sealed(std::string_view name, int version, std::string_view body) {
    const std::string text = engine::concat(name, ' ', version, '\n', body);
    return engine::concat(text, "end ", checksum(text), '\n');
}

VersionedBody unsealedUpTo(std::string_view file, std::string_view name, int newest) {
    const std::string plain = plainText(file);
    const std::string_view text = engine::trimmed(plain);
    const auto headerEnd = text.find('\n');
    const int version = versionIn(text.substr(0, headerEnd), name, newest);
    const std::string_view checked = text.substr(0, text.rfind('\n') + 1);
    if (text.substr(checked.size()) != "end " + checksum(checked)) throw DamagedFile("it is cut off or altered");
    return {version, std::string(checked.substr(headerEnd + 1))};
}

std::string checksum(std::string_view text) {
    std::uint32_t hash = 0x811c9dc5;
    for (const char byte : text) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x01000193;
    std::string digits(8, '0');
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, hash >>= 4)
        *digit = "0123456789abcdef"[hash & 15];
    return digits;
}

int versionIn(std::string_view line, std::string_view name, int newest) {
    const auto words = engine::split(engine::trimmed(line), ' ');
    const int found = words.size() >= 2 && words[0] == name ? engine::parseInteger<int>(words[1]).value_or(0) : 0;
    if (found > newest) throw NewerFile();
    if (found < 1) throw DamagedFile("its first line is wrong");
    return found;
}

}  // namespace common
