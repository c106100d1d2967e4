#include "engine/core/line_breaks.hpp"

#include "engine/core/strings.hpp"

namespace engine {
namespace {

bool mayBreakBetween(char32_t before, char32_t after) {
    constexpr std::u32string_view kOpening = U"（《「『【“‘(";
    constexpr std::u32string_view kClosing = U"，。、；：！？）》」』】”’…·,.;:!?)%";
    return (isIdeographic(before) || isIdeographic(after)) && kOpening.find(before) == std::u32string_view::npos &&
           kClosing.find(after) == std::u32string_view::npos;
}

}  // namespace

bool isIdeographic(char32_t character) {
    const bool isFullWidthForm = character >= 0xff00 && character <= 0xff60;
    return (character >= 0x2e80 && character <= 0x9fff) || isFullWidthForm;
}

std::vector<std::string_view> unbreakablePieces(std::string_view paragraph) {
    std::vector<std::string_view> pieces;
    for (std::string_view word : split(paragraph, ' ')) {
        std::size_t length = 0;
        char32_t before = 0;
        while (length < word.size()) {
            const Character next = firstCharacter(word.substr(length));
            if (length > 0 && mayBreakBetween(before, next.code)) {
                pieces.push_back(word.substr(0, length));
                word.remove_prefix(length);
                length = 0;
            }
            length += next.bytes.size();
            before = next.code;
        }
        pieces.push_back(word);
    }
    return pieces;
}

}  // namespace engine
