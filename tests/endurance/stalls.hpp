#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <string>

#include "engine/core/strings.hpp"

namespace endurance {

/// The longest passes of the loop, each with what the game had last logged.
class Stalls {
public:
    void log(std::string_view line) {
        constexpr std::size_t kRemembered = 150;
        logged_ += engine::concat(" | ", line);
        if (logged_.size() > kRemembered) logged_.erase(0, logged_.size() - kRemembered);
    }

    void note(std::chrono::duration<double, std::milli> pass) {
        constexpr std::size_t kListed = 6;
        longest_.emplace(pass.count(), logged_);
        if (longest_.size() > kListed) longest_.erase(std::prev(longest_.end()));
    }

    std::string report() const {
        std::string text;
        for (const auto& [time, logged] : longest_)
            text += engine::concat(engine::fixed(time, 1), " ms after ", logged, '\n');
        return text;
    }

private:
    std::string logged_;
    std::multimap<double, std::string, std::greater<>> longest_;
};

}  // namespace endurance
