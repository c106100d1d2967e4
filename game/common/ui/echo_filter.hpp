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
    bool swallows(const engine::Event& event, engine::Instant now);

    void noteChangeBy(const engine::Event& event, engine::Instant now);

private:
    static constexpr engine::Millis kDoublePress{400};
    static constexpr int kSlack = 12;

    std::optional<Trigger> trigger_;  ///< nothing for a click
    engine::Point at_;
    engine::Instant until_;
};

}  // namespace common
