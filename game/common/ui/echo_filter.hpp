#pragma once

#include "engine/core/time.hpp"
#include "engine/input/event.hpp"

namespace common {

/// When a click closes a menu, the second half of a double click lands on whatever was behind it. This catches it.
class EchoFilter {
public:
    /// Does nothing unless `event` is a button's.
    void expectEchoOf(const engine::Event& event, engine::Instant now) {
        if (const auto* button = std::get_if<engine::ButtonEvent>(&event)) {
            at_ = button->at;
            until_ = now + kDoubleClick;
        }
    }

    /// Presses only: a release without its press does nothing anyway.
    bool swallows(const engine::Event& event, engine::Instant now) const {
        const auto* button = std::get_if<engine::ButtonEvent>(&event);
        return button != nullptr && button->edge == engine::Edge::Press && now < until_ &&
               kingDistance(button->at, at_) <= kSlack;
    }

private:
    static constexpr engine::Millis kDoubleClick{300};
    static constexpr int kSlack = 12;

    engine::Point at_;
    engine::Instant until_;
};

}  // namespace common
