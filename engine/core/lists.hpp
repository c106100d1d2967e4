// These two do what the standard library does, in a fraction of the code that it has compiled for each use.
#pragma once

#include <vector>

#include "engine/core/callback.hpp"

namespace engine {

/// `more` must not be part of `items`.
template <class T, class Range>
void append(std::vector<T>& items, const Range& more) {
    for (const auto& item : more) items.push_back(item);
}

/// The numbers below `count`, sorted by `before`. Those that it holds equal keep their order.
std::vector<int> sortedIndices(int count, const Callback<bool(int, int)>& before);

/// Lowest key first. Items with equal keys keep their order.
template <class T, class KeyOf>
void sortBy(std::vector<T>& items, KeyOf keyOf) {
    const auto before = [&](int one, int other) { return keyOf(items[one]) < keyOf(items[other]); };
    std::vector<T> sorted;
    for (const int index : sortedIndices(static_cast<int>(items.size()), before))
        sorted.push_back(std::move(items[index]));
    items.swap(sorted);
}

}  // namespace engine
