#pragma once

#include <string_view>
#include <vector>

namespace engine {

/// Whether it belongs to a script that is written without spaces, in square characters: Chinese or Japanese.
bool isIdeographic(char32_t character);

/// The pieces of a paragraph between which a line may break: at a space, which belongs to neither, or beside an
/// ideograph. Punctuation stays with the character that it opens or closes. The pieces point into `paragraph`.
std::vector<std::string_view> unbreakablePieces(std::string_view paragraph);

}  // namespace engine
