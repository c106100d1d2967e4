#pragma once

// doctest, and the standard headers that most tests use. It is precompiled.
#include <doctest/doctest.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "engine/core/callback.hpp"
#include "engine/core/geometry.hpp"

using namespace std::chrono_literals;

// So that a failed check prints these too.
namespace engine {

inline doctest::String toString(Point point) {
    return "(" + doctest::toString(point.x) + ", " + doctest::toString(point.y) + ")";
}
inline doctest::String toString(Size size) {
    return doctest::toString(size.w) + "x" + doctest::toString(size.h);
}
inline doctest::String toString(Rect area) {
    return toString(area.size()) + " at " + toString(area.origin());
}

}  // namespace engine

template <class T>
struct doctest::StringMaker<std::optional<T>> {
    static String convert(const std::optional<T>& value) { return value ? toString(*value) : "nothing"; }
};

template <class Count, class Unit>
struct doctest::StringMaker<std::chrono::duration<Count, Unit>> {
    static String convert(std::chrono::duration<double> time) { return toString(time.count()) + " s"; }
};

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// The message of what `attempt` throws; empty if it throws nothing.
inline std::string errorFrom(const engine::Callback<void()>& attempt) {
    try {
        attempt();
    } catch (const std::exception& error) {
        return error.what();
    }
    return {};
}
