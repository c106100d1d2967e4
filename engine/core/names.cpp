#include "engine/core/names.hpp"

namespace engine {

std::size_t indexOfName(std::span<const std::string_view> names, std::string_view text) {
    const std::string name = lowerCase(trimmed(text));
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i] == name) return i;
    }
    std::string choices;
    for (std::size_t i = 0; i < names.size(); ++i)
        choices += concat(i == 0 ? "" : (i + 1 < names.size() ? ", " : " or "), names[i]);
    throw std::invalid_argument("expected " + choices);
}

}  // namespace engine
