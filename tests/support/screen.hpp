#pragma once

#include "engine/graphics/canvas.hpp"
#include "engine/graphics/picture_cache.hpp"
#include "engine/graphics/software_presenter.hpp"
#include "tests/support/test.hpp"

namespace engine {

/// Draws into memory, with no window.
struct TestScreen {
    explicit TestScreen(Size size) : frame{size}, pixels(makeSurface(size)) {}

    const Frame& record(const engine::Callback<void(Canvas&)>& draw) {
        Canvas canvas(frame, pictures);
        draw(canvas);
        return frame;
    }
    void paintArea(Rect area) { paint(frame, area, pictures.atlas().surface(), *pixels); }
    void paintAll() { paintArea(Rect::of({}, frame.size)); }

    Color colorAt(Point p) const {
        Color color;
        SDL_GetRGB(*pixelAt(*pixels, p), pixels->format, &color.r, &color.g, &color.b);
        return color;
    }

    /// The smallest rectangle around all that was recorded.
    Rect inked() const {
        Rect all;
        for (const Quad& quad : frame.quads) all = all.united(quad.to);
        return all;
    }

    PictureCache pictures;
    Frame frame;
    SurfaceHandle pixels;
};

inline bool encloses(Rect outer, Rect inner) {
    return outer.intersection(inner) == inner;
}

/// Checks that the parts of a layout lie within the window, and that none covers another.
inline void checkApart(const std::vector<Rect>& areas, Size window) {
    for (std::size_t index = 0; index < areas.size(); ++index) {
        INFO("part ", index, " at ", window.w, "x", window.h);
        CHECK(!areas[index].empty());
        CHECK(encloses(Rect::of({}, window), areas[index]));
        for (std::size_t other = 0; other < index; ++other) CHECK(areas[index].intersection(areas[other]).empty());
    }
}

}  // namespace engine
