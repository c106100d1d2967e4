#include "engine/graphics/canvas.hpp"

#include "engine/graphics/picture_cache.hpp"

namespace engine {

Canvas::Canvas(Frame& frame, PictureCache& pictures) : frame_(frame), pictures_(pictures), clip_(bounds()) {
    frame_.quads.clear();
}

void Canvas::noteCutText(std::string_view text) {
    cutTexts_.emplace_back(text);
}

void Canvas::add(const Quad& quad) {
    const Quad visible = quad.clipped(clip_);
    if (!visible.to.empty() && visible.color.a != 0) frame_.quads.push_back(visible);
}

void Canvas::fill(Rect area, Color color) {
    add({area, {}, color, Paint::Fill});
}

void Canvas::polygon(const PolygonShape& shape, Point at, Color color) {
    picture(pictures_.polygon(shape), at + shape.bounds().origin(), color);
}

void Canvas::picture(Region region, Point at, Color tint) {
    const Paint paint = region.opaque && tint == kWhite ? Paint::Copy : Paint::Blend;
    add({Rect::of(at, region.area.size()), region.area.origin(), tint, paint});
}

void Canvas::sprite(const SpriteSheet& sheet, int index, Rect square, Color tint) {
    if (!square.empty()) picture(pictures_.sprite(sheet, index, square.w), square.origin(), tint);
}

void Canvas::corners(Rect area, int radius, int thickness, Color color) {
    if (radius <= 0) return;
    const Rect ring = pictures_.ring(radius, thickness).area;
    if (ring.empty()) return;
    forEachPoint(Size{2, 2}, [&](Point corner) {
        picture({{ring.x + corner.x * radius, ring.y + corner.y * radius, radius, radius}},
                {area.x + corner.x * (area.w - radius), area.y + corner.y * (area.h - radius)}, color);
    });
}

void Canvas::fillRounded(Rect area, int radius, Color color) {
    if (area.empty()) return;
    radius = std::min({radius, area.w / 2, area.h / 2});
    corners(area, radius, radius, color);
    fill(area.cutTop(radius).inset(radius, 0), color);
    fill(area.cutBottom(radius).inset(radius, 0), color);
    fill(area, color);
}

void Canvas::outline(Rect area, int radius, int thickness, Color color) {
    if (area.empty()) return;
    radius = std::min({std::max(radius, thickness), area.w / 2, area.h / 2});
    thickness = std::min(thickness, radius);
    corners(area, radius, thickness, color);
    Rect across = area.inset(radius, 0);
    fill(across.cutTop(thickness), color);
    fill(across.cutBottom(thickness), color);
    Rect down = area.inset(0, radius);
    fill(down.cutLeft(thickness), color);
    fill(down.cutRight(thickness), color);
}

}  // namespace engine
