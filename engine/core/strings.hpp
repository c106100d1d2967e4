#pragma once

#include <charconv>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace engine {

namespace detail {
inline void append(std::string& out, std::string_view text) {
    out += text;
}
inline void append(std::string& out, char letter) {
    out += letter;
}
void append(std::string& out, std::integral auto number) {
    out += std::to_string(number);
}
}  // namespace detail

/// Joins strings, characters and integers. (GCC 12 has no std::format.)
template <class... Parts>
std::string concat(const Parts&... parts) {
    std::string out;
    (detail::append(out, parts), ...);
    return out;
}

/// `value` with exactly `decimals` places, whatever the locale.
std::string fixed(double value, int decimals);

/// "1 mine", "2 mines".
std::string counted(long long count, std::string_view noun);

std::string_view trimmed(std::string_view text);
std::string lowerCase(std::string_view text);
/// Both change only ASCII letters.
std::string capitalised(std::string_view text);

struct Character {
    char32_t code = 0;
    std::string_view bytes;
};

/// Whether a byte of UTF-8 is the first of its character.
constexpr bool beginsCharacter(char byte) {
    return (byte & 0xc0) != 0x80;
}
/// Where the character that holds byte `at` begins.
std::size_t startOfCharacter(std::string_view text, std::size_t at);

/// Of UTF-8 text that isn't empty. A malformed one is U+FFFD.
Character firstCharacter(std::string_view text);

/// Keeps empty pieces. The pieces point into `text`.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Where every text format gets its lines. LF, CR LF and a lone CR each end one. They point into `text`.
std::vector<std::string_view> linesOf(std::string_view text);

/// Quotes a user's text for a one-line message: shortened, and with nothing that a terminal would obey.
std::string inQuotes(std::string_view text, std::size_t longest = 60);

/// Nothing unless all of `text` is a decimal number that fits in T.
template <std::integral T>
std::optional<T> parseInteger(std::string_view text) {
    T value{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return value;
}

/// Throws std::invalid_argument.
std::uint64_t parseSeed(std::string_view text);

}  // namespace engine
