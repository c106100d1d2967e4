#include "engine/core/strings.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <stdexcept>

namespace engine {
namespace {

bool readWhole(std::string_view text, auto& value) {
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    return error == std::errc{} && stop == end;
}

}  // namespace

TextPiece::TextPiece(char letter) : own_{letter}, ownSize_(1) {}

TextPiece::TextPiece(const std::string& text) : text_(text) {}

TextPiece::TextPiece(const char* text) : text_(text) {}

TextPiece::TextPiece(std::string_view text) : text_(text) {}

TextPiece::TextPiece(long long number) : ownSize_(std::to_chars(own_.begin(), own_.end(), number).ptr - own_.data()) {}

TextPiece::TextPiece(unsigned long long number)
    : ownSize_(std::to_chars(own_.begin(), own_.end(), number).ptr - own_.data()) {}

std::string TextPiece::joined(std::initializer_list<TextPiece> pieces) {
    std::string all;
    for (const TextPiece& piece : pieces)
        all += piece.ownSize_ > 0 ? std::string_view(piece.own_.data(), piece.ownSize_) : piece.text_;
    return all;
}

std::string fixed(double value, int decimals) {
    std::array<char, 400> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed, decimals).ptr};
}

std::string counted(long long count, std::string_view noun) {
    return concat(count, ' ', noun, count == 1 ? "" : "s");
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kSpace = " \t\r\n";
    const auto first = text.find_first_not_of(kSpace);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(kSpace) + 1 - first);
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string capitalised(std::string_view text) {
    std::string out(text);
    if (!out.empty() && out[0] >= 'a' && out[0] <= 'z') out[0] = static_cast<char>(out[0] - 'a' + 'A');
    return out;
}

std::size_t startOfCharacter(std::string_view text, std::size_t at) {
    while (at > 0 && !beginsCharacter(text[at])) --at;
    return at;
}

Character firstCharacter(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0) return {lead, text.substr(0, 1)};
    char32_t code = lead & (0x7fU >> length);
    std::size_t used = 1;
    while (used < length && used < text.size() && !beginsCharacter(text[used]))
        code = code << 6 | (text[used++] & 0x3f);
    const bool whole = used == length && length >= 2 && length <= 4;
    return {whole ? code : U'\ufffd', text.substr(0, used)};
}

bool readInteger(std::string_view text, long long& value) {
    return readWhole(text, value);
}

bool readInteger(std::string_view text, unsigned long long& value) {
    return readWhole(text, value);
}

std::uint64_t parseSeed(std::string_view text) {
    if (const auto seed = parseInteger<std::uint64_t>(trimmed(text))) return *seed;
    throw std::invalid_argument(concat("expected a whole number from 0 to ", UINT64_MAX));
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    while (true) {
        const auto end = text.find(separator);
        pieces.push_back(text.substr(0, end));
        if (end == std::string_view::npos) return pieces;
        text.remove_prefix(end + 1);
    }
}

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const auto endsLine = [](char letter) { return letter == '\n' || letter == '\r'; };
        lines.push_back(text.substr(0, std::ranges::find_if(text, endsLine) - text.begin()));
        text.remove_prefix(lines.back().size());
        if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    }
    return lines;
}

std::string inQuotes(std::string_view text, std::size_t longest) {
    const auto byte = [&](std::size_t i) { return i < text.size() ? static_cast<unsigned char>(text[i]) : 0; };
    std::string out = "'";
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (i >= longest + (beginsCharacter(text[i]) ? 0 : 3)) return out + "...'";
        const bool c1Control = byte(i) == 0xc2 && byte(i + 1) < 0xa0;
        out += byte(i) < 0x20 || byte(i) == 0x7f || c1Control ? '?' : text[i];
        if (c1Control) ++i;
    }
    return out + "'";
}

}  // namespace engine
