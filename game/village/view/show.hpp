#pragma once

#include <deque>
#include "game/village/profile/session.hpp"

namespace village {

/// One stretch of a Show.
struct Act {
    enum class Kind {
        March,
        Skirmish,  ///< a battle between others, which is only a flash on the map
        Battle,
    };

    Kind kind = Kind::March;
    World stage;                  ///< as it was before any of this
    std::vector<double> leagues;  ///< from home, of each of its armies, at the end of the act
    News news;                    ///< of a battle

    int steps() const;
};

/// The marches and battles between two humans' turns, one after another.
class Show {
public:
    /// In a battle, as shares of its length.
    static constexpr float kMeeting = 0.25F;
    static constexpr float kDecision = 0.65F;

    Show() = default;
    /// `viewer` is whose stock stays on the screen.
    Show(std::span<const Passage> passages, Seat viewer);

    bool isOn() const { return !acts_.empty(); }
    /// These two only while it is on.
    const Act& act() const { return acts_.front(); }
    float progress() const { return static_cast<float>(step_) / static_cast<float>(act().steps()); }
    /// Whether the latest step was the first at or past that share of the act.
    bool hasJustReached(float share) const;
    void step();

private:
    std::deque<Act> acts_;
    int step_ = 0;
};

bool concernsAHuman(const World& world, const News& news);

}  // namespace village
