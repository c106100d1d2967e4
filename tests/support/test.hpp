#pragma once

// doctest, and the standard headers that most tests use. It is precompiled.
#include <doctest/doctest.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <variant>
#include <vector>

using namespace std::chrono_literals;

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// The message of what `attempt` throws; empty if it throws nothing.
inline std::string errorFrom(const std::function<void()>& attempt) {
    try {
        attempt();
    } catch (const std::exception& error) {
        return error.what();
    }
    return {};
}
