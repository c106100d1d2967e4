#include "game/digger/rules/steering.hpp"

#include <algorithm>

namespace digger {
namespace {

/// With more, the digger would go on long after the player had stopped.
constexpr std::size_t kMostPresses = 3;

}  // namespace

void Steering::press(Direction direction) {
    // A finished tap keeps its place in the queue. A key that is still down gives way to the newer one.
    std::erase_if(presses_, [&](Press older) { return std::ranges::count(held_, older.direction) > 0; });
    if (presses_.size() == kMostPresses) presses_.erase(presses_.begin());
    presses_.push_back({direction});
    release(direction);
    held_.push_back(direction);
}

void Steering::release(Direction direction) {
    std::erase(held_, direction);
}

bool Steering::takeReversal(Direction heading) {
    if (presses_.empty() && held_.empty()) return false;
    if ((presses_.empty() ? held_.back() : presses_.back().direction) != opposite(heading)) return false;
    presses_.clear();
    return true;
}

std::optional<Direction> Steering::takeTurn(std::optional<Direction> heading,
                                            const engine::Callback<Way(Direction)>& look) {
    const auto isOpen = [&](Direction direction) { return look(direction) != Way::Blocked; };
    const auto fits = [&](Press press) {
        return press.early ? look(press.direction) == Way::Clear : isOpen(press.direction);
    };
    if (const auto press = std::ranges::find_if(presses_, fits); press != presses_.end()) {
        const Direction direction = press->direction;
        presses_.erase(presses_.begin(), press + 1);
        return direction;
    }
    // What is left can't be taken here. Only a turn is worth keeping for the next opening.
    std::erase_if(presses_, [&](Press press) { return press.direction == heading; });
    for (Press& press : presses_) press.early = true;
    if (const auto held = std::find_if(held_.rbegin(), held_.rend(), isOpen); held != held_.rend()) return *held;
    // On the way to an early turn the digger rolls on by itself, but eats no stone unasked.
    if (heading && (!presses_.empty() || !held_.empty()) && look(*heading) == Way::Clear) return heading;
    presses_.clear();
    return std::nullopt;
}

}  // namespace digger
