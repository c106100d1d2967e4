#include "engine/graphics/texture_atlas.hpp"

namespace engine {

TextureAtlas::TextureAtlas(int side) : side_(side) {
    clear();
}

void TextureAtlas::clear() {
    // A fresh calloc, where SDL would memset: pages that no picture touches then take up no memory.
    surface_.reset();
    pixels_.reset(std::calloc(Size{side_, side_}.area(), sizeof(Uint32)));
    if (!pixels_) throw std::bad_alloc();
    surface_.reset(checked(SDL_CreateRGBSurfaceWithFormatFrom(pixels_.get(), side_, side_, 32, side_ * 4, kPixelFormat),
                           "cannot make the atlas"));
    shelves_.clear();
    full_ = false;
    allocate(kWhitePatch.size());
    forEachPoint(kWhitePatch, [&](Point p) { *pixelAt(*surface_, p) = 0xffffffff; });
}

Region TextureAtlas::add(const SDL_Surface& image, Rect part) {
    if (part.empty()) return {};
    const Rect area = allocate(part.size());
    Uint32 sharedBits = 0xffffffff;
    for (int y = 0; y < area.h; ++y) {
        const Uint32* from = pixelAt(image, {part.x, part.y + y});
        std::copy_n(from, area.w, pixelAt(*surface_, {area.x, area.y + y}));
        for (int x = 0; x < area.w; ++x) sharedBits &= from[x];
    }
    return {area, sharedBits >> 24 == 0xff};
}

SDL_Surface& TextureAtlas::surface() const {
    return *surface_;
}

std::vector<Rect> TextureAtlas::takeDirtyParts() {
    std::vector<Rect> parts;
    for (Shelf& shelf : shelves_) {
        if (!shelf.dirty.empty()) parts.push_back(shelf.dirty);
        shelf.dirty = {};
    }
    return parts;
}

Rect TextureAtlas::allocate(Size size) {
    const Size padded{size.w + 1, size.h + 1};  // so that no filter can reach a neighbour
    Shelf* best = nullptr;
    for (Shelf& shelf : shelves_) {
        const bool fits = shelf.free.w >= padded.w && shelf.free.h >= padded.h;
        if (fits && (best == nullptr || shelf.free.h < best->free.h)) best = &shelf;
    }
    const int top = shelves_.empty() ? 0 : shelves_.back().free.bottom();
    const bool roomForShelf = top + padded.h <= side_ && padded.w <= side_;
    if (roomForShelf && (best == nullptr || best->free.h > 3 * padded.h)) {
        best = &shelves_.emplace_back(Shelf{{0, top, side_, padded.h}});
    }
    if (best == nullptr) {
        full_ = true;
        return {};
    }
    const Rect area = Rect::of(best->free.cutLeft(padded.w).origin(), size);
    best->dirty = best->dirty.united(area);
    return area;
}

}  // namespace engine
