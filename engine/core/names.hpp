#pragma once

#include <array>
#include <span>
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
std::size_t indexOfName(std::span<const std::string_view> names, std::string_view text);

/// The same, for the value with that name.
template <class T, std::size_t N>
T parseName(const std::array<Named<T>, N>& table, std::string_view text) {
    std::array<std::string_view, N> names;
    for (std::size_t i = 0; i < N; ++i) names[i] = table[i].name;
    return table[indexOfName({names.data(), N}, text)].value;
}

}  // namespace engine
