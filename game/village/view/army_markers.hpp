#pragma once

#include "game/village/rules/outlook.hpp"
#include "game/village/view/layout.hpp"

namespace village {

/// A straight way across the map. Traffic keeps to its right, so that armies pass each other.
struct Road {
    engine::Point from;
    engine::Point to;
    int lane = 0;

    engine::Point at(double share) const;
    double length() const;
    /// Dots between two shares of it.
    void draw(engine::Canvas& canvas, common::Scale u, double start, double end, engine::Color color) const;
};

Road roadBetween(const Layout& layout, Place from, Place to, int lane = 0);

/// The more armies there are, the less is shown of those that don't concern the player.
enum class Detail { Dot, Power, Full };

/// An army on the map.
struct Marker {
    int army = 0;  ///< in the world's list
    Road road;
    double share = 0;   ///< of the road, that is behind it
    engine::Rect flag;  ///< as near to there as the other things on the map allow
    Detail detail = Detail::Full;
};

/// For those that are on the move. `leagues` has each army's distance from home, and `taken` the numbers that flags
/// must keep off. Without it they keep off nothing, so that they march smoothly.
std::vector<Marker> markersOf(const Layout& layout, common::Scale u, const World& world,
                              std::span<const double> leagues, std::optional<std::vector<engine::Rect>> taken);
void drawFlag(engine::Canvas& canvas, const common::Style& style, const World& world, const Marker& marker,
              const Fate& fate);

}  // namespace village
