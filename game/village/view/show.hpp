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
    World stage;  ///< as the act begins
    World after;
    std::vector<double> from;  ///< how many leagues from home each army is as the act begins
    std::vector<double> to;
    News news;  ///< of a battle

    double length = 1;  ///< of a march, as a share of a whole one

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
    Show(const Chronicle& chronicle, Seat viewer);

    bool isOn() const { return !acts_.empty(); }
    /// These only while it is on.
    const Act& act() const { return acts_.front(); }
    float progress() const { return static_cast<float>(step_) / static_cast<float>(act().steps()); }
    /// As the map and the counters show it now.
    const World& world() const { return progress() < kDecision ? act().stage : act().after; }
    /// From home, for each of that world's armies.
    std::vector<double> leagues() const;
    /// Whether the latest step was the first at or past that share of the act.
    bool hasJustReached(float share) const;
    void step();

private:
    std::deque<Act> acts_;
    int step_ = 0;
};

/// From home, for each of its armies.
std::vector<double> leaguesIn(const World& world);
bool concernsAHuman(const World& world, const News& news);

}  // namespace village
