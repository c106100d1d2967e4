#pragma once

#include <array>
#include <stdexcept>

#include "engine/core/strings.hpp"

namespace engine {

/// One row of a table that spells values for options and files.
template <class T>
struct Named {
    T value;
    std::string_view name;  ///< in lower case
};

/// The first name of `value`; empty if it has none.
template <class T, std::size_t N>
constexpr std::string_view nameOf(const std::array<Named<T>, N>& table, const T& value) {
    for (const auto& row : table) {
        if (row.value == value) return row.name;
    }
    return {};
}

/// Ignores letter case. Throws std::invalid_argument, listing the choices.
template <class T, std::size_t N>
T parseName(const std::array<Named<T>, N>& table, std::string_view text) {
    const std::string name = lowerCase(trimmed(text));
    for (const auto& row : table) {
        if (row.name == name) return row.value;
    }
    std::string choices;
    for (std::size_t i = 0; i < N; ++i) choices += concat(i == 0 ? "" : (i + 1 < N ? ", " : " or "), table[i].name);
    throw std::invalid_argument("expected " + choices);
}

}  // namespace engine
