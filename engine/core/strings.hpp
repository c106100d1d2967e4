#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace engine {

template <std::integral Whole>
using Widest = std::conditional_t<std::is_signed_v<Whole>, long long, unsigned long long>;

/// A string, a character or an integer, as text. It refers to a string, which must outlive it.
class TextPiece {
public:
    explicit TextPiece(std::string_view text);
    explicit TextPiece(const char* text);
    explicit TextPiece(const std::string& text);
    explicit TextPiece(char letter);
    explicit TextPiece(long long number);
    explicit TextPiece(unsigned long long number);
    template <std::integral Whole>
    explicit TextPiece(Whole number) : TextPiece(Widest<Whole>{number}) {}

    static std::string joined(std::initializer_list<TextPiece> pieces);

private:
    std::string_view text_;
    std::array<char, 20> own_{};
    std::size_t ownSize_ = 0;
};

/// Joins strings, characters and integers. (GCC 12 has no std::format.)
template <class... Parts>
std::string concat(const Parts&... parts) {
    return TextPiece::joined({TextPiece(parts)...});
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

/// Both say whether all of `text` is a decimal number that fits.
bool readInteger(std::string_view text, long long& value);
bool readInteger(std::string_view text, unsigned long long& value);

/// Nothing unless all of `text` is a decimal number that fits in T.
template <std::integral T>
std::optional<T> parseInteger(std::string_view text) {
    Widest<T> value = 0;
    if (!readInteger(text, value) || !std::in_range<T>(value)) return std::nullopt;
    return static_cast<T>(value);
}

/// Throws std::invalid_argument.
std::uint64_t parseSeed(std::string_view text);

}  // namespace engine
