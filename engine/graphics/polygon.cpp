#include "engine/graphics/polygon.hpp"

#include <cmath>
#include <limits>

namespace engine {
Rect PolygonShape::bounds() const {
    Rect all;
    for (const Point corner : corners) all = all.united({corner.x / kParts - 1, corner.y / kParts - 1, 3, 3});
    return all;
}

SurfaceHandle PolygonShape::rasterise() const {
    const Rect area = bounds();
    SurfaceHandle image = makeSurface(area.size());
    forEachPoint(area.size(), [&](Point pixel) {
        const Point place = (area.origin() + pixel) * kParts + Point{kParts / 2, kParts / 2};
        double depth = std::numeric_limits<double>::max();
        for (std::size_t edge = 0; edge < corners.size(); ++edge)
            depth = std::min(depth, distanceToSegment(place, corners[edge], corners[(edge + 1) % corners.size()]));
        if (!polygonHolds(corners, place)) depth = -depth;
        const auto beyond = [&](int line) { return std::clamp((depth - line) / kParts + 0.5, 0.0, 1.0); };
        const double cover = beyond(inset) - (thickness > 0 ? beyond(inset + thickness) : 0);
        const auto grey = static_cast<Uint32>(255 - (isShaded ? 48 * pixel.y / area.h : 0));
        *pixelAt(*image, pixel) = static_cast<Uint32>(std::lround(255 * cover)) << 24 | grey * 0x010101;
    });
    return image;
}

std::vector<int> PolygonShape::key() const {
    std::vector<int> all{inset, thickness, isShaded ? 1 : 0};
    for (const Point corner : corners) all.insert(all.end(), {corner.x, corner.y});
    return all;
}

}  // namespace engine
