#pragma once

#include <cmath>

#include "engine/core/color.hpp"
#include "engine/core/geometry.hpp"

namespace common {

/// How buttons and panels are shaped.
enum class Finish { Rounded, Bevelled };

struct Palette {
    engine::Color background;
    engine::Color panel;
    engine::Color highlight;  ///< a panel under the pointer
    engine::Color text;
    engine::Color muted;
    engine::Color accent;
    engine::Color good;
    engine::Color bad;
    engine::Color warning;
    Finish finish = Finish::Rounded;
};

/// Turns design units into pixels. A window is at least 800 by 480 units, or 480 by 800 when upright.
class Scale {
public:
    explicit Scale(engine::Size window = {800, 480}) : upright_(window.h > window.w) {
        const double fit = std::min(std::max(window.w, window.h) / 800.0, std::min(window.w, window.h) / 480.0);
        // Large wide screens are monitors, where controls needn't be as big as on a touch screen.
        pixelsPerUnit_ = upright_ || large() ? fit : std::max(std::min(fit, 1.0), fit * 0.72);
    }

    int operator()(double units) const { return std::max(1, static_cast<int>(units * pixelsPerUnit_ + 0.25)); }
    /// Whether monitors get controls as large as a touch screen's. Like the language, it holds for the whole program.
    static bool isLarge() { return large(); }
    static void setLarge(bool on) { large() = on; }

    bool upright() const { return upright_; }
    /// The player is using touch, so buttons show no keys.
    bool isForFingers() const { return forFingers_; }
    void setForFingers(bool on) { forFingers_ = on; }

private:
    static bool& large() {
        static bool on = false;
        return on;
    }

    bool upright_;
    double pixelsPerUnit_;
    bool forFingers_ = false;
};

/// All that a widget needs to know to draw itself.
struct Style {
    Palette palette;
    Scale scale;
};

}  // namespace common
