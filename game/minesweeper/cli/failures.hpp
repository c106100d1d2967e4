#pragma once

#include <stdexcept>

#include "engine/core/callback.hpp"
#include "game/common/program.hpp"

namespace mines {

/// So that one bad input doesn't stop the rest. Each failure gets one line, and the last becomes the program's.
class Failures {
public:
    void add(std::string message) {
        if (!last_.empty()) common::printDiagnostic("minesweeper: " + last_);
        last_ = std::move(message);
    }

    void attempt(const engine::Callback<void()>& work) {
        try {
            work();
        } catch (const std::runtime_error& error) {
            add(error.what());
        }
    }

    void throwLast() const {
        if (!last_.empty()) throw std::runtime_error(last_);
    }

private:
    std::string last_;
};

}  // namespace mines
