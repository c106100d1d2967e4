#pragma once

#include <string>

#include "engine/core/time.hpp"
#include "game/common/ui/key_map.hpp"

namespace common {

/// What a press would do. It is only ever compared with another.
struct Meaning {
    const void* owner = nullptr;  ///< the screen or page that would take it
    int control = 0;
    std::string subject;  ///< whatever else decides what that control does

    friend bool operator==(const Meaning&, const Meaning&) = default;
};

/// The one rule against double clicks and double presses: if a press changes what it would mean to press there again,
/// then that same press, made again at once, is an echo of it, and is ignored.
class EchoFilter {
public:
    /// Presses only: a release without its press does nothing anyway.
    bool swallows(const engine::Event& event, engine::Instant now) {
        const auto* button = std::get_if<engine::ButtonEvent>(&event);
        const auto trigger = pressedIn(event);
        if (!trigger && (button == nullptr || button->edge != engine::Edge::Press)) return false;
        const bool same = trigger == trigger_ && (trigger || kingDistance(button->at, at_) <= kSlack);
        if (!same) until_ = {};
        return now < until_;
    }

    void noteChangeBy(const engine::Event& event, engine::Instant now) {
        if (const auto* button = std::get_if<engine::ButtonEvent>(&event)) at_ = button->at;
        trigger_ = pressedIn(event);
        until_ = now + kDoublePress;
    }

private:
    static constexpr engine::Millis kDoublePress{400};
    static constexpr int kSlack = 12;

    std::optional<Trigger> trigger_;  ///< nothing for a click
    engine::Point at_;
    engine::Instant until_;
};

}  // namespace common
