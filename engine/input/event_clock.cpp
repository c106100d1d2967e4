#include "engine/input/event_clock.hpp"

namespace engine {
namespace {

std::optional<Edge> timedEdge(const SDL_Event& event) {
    switch (event.type) {
        case SDL_FINGERDOWN: return Edge::Press;
        case SDL_FINGERUP: return Edge::Release;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (event.button.button != SDL_BUTTON_LEFT || event.button.which == SDL_TOUCH_MOUSEID) return std::nullopt;
            return event.type == SDL_MOUSEBUTTONDOWN ? Edge::Press : Edge::Release;
        default: return std::nullopt;
    }
}

}  // namespace

void EventClock::note(Edge edge, Instant time) {
    noted_.push_back({edge, time});
}

void EventClock::caughtUp(Instant time) {
    // What SDL never reported, such as a click that only gave the focus, must not date a later event.
    constexpr Millis kInTransit{50};
    std::erase_if(noted_, [&](const Noted& noted) { return noted.time < time - kInTransit; });
    latest_ = std::max(latest_, time);
}

Instant EventClock::timeOf(const SDL_Event& event, Instant stamp, Instant fetched) {
    constexpr Millis kRounding{2};
    const auto edge = timedEdge(event);
    const auto noted = std::ranges::find(noted_, edge, &Noted::edge);
    Instant time = listened_;
    if (noted != noted_.end()) {
        time = noted->time;
        noted_.erase(noted);
    } else if (!noted_.empty()) {
        time = noted_.front().time;  // it came before that, which SDL has yet to give us
    } else if (stamp < fetched - kRounding) {
        time = stamp;  // under sdl2-compat it is often the real time
    } else if (edge == Edge::Press) {
        time = fetched;
    }
    latest_ = std::max(latest_, time);
    return latest_;
}

}  // namespace engine
