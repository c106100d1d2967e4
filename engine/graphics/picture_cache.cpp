#include "engine/graphics/picture_cache.hpp"

#include <cmath>

namespace engine {
namespace {

/// The part of `image` that isn't transparent.
Rect inkedPart(const SDL_Surface& image) {
    Rect inked;
    forEachPoint(Size{image.w, image.h}, [&](Point p) {
        if (*pixelAt(image, p) >> 24 != 0) inked = inked.united(Rect::of(p, {1, 1}));
    });
    return inked;
}

}  // namespace

PictureCache::~PictureCache() = default;

PictureCache::PictureCache(int atlasSide) : atlas_(atlasSide) {}

Region PictureCache::sprite(const SpriteSheet& sheet, int index, int side) {
    std::vector<Region>& regions = sheets_[{sheet.id(), side}];
    if (regions.empty()) {
        const SurfaceHandle image = sheet.rasterise(side);
        for (int i = 0; i < sheet.grid().area(); ++i) regions.push_back(atlas_.add(*image, sheet.place(i, side)));
    }
    return regions[index];
}

Region PictureCache::ring(int radius, int thickness) {
    const auto [entry, isNew] = rings_.try_emplace({radius, thickness});
    if (isNew) {
        const Size size{2 * radius, 2 * radius};
        const SurfaceHandle image = makeSurface(size);
        forEachPoint(size, [&](Point p) {
            const double distance = std::hypot(p.x + 0.5 - radius, p.y + 0.5 - radius);
            const auto within = [&](int edge) { return edge > 0 ? std::clamp(edge + 0.5 - distance, 0.0, 1.0) : 0.0; };
            const auto alpha = static_cast<Uint32>(std::lround(255 * (within(radius) - within(radius - thickness))));
            *pixelAt(*image, p) = alpha << 24 | 0xffffff;
        });
        entry->second = atlas_.add(*image, Rect::of({}, size));
    }
    return entry->second;
}

Region PictureCache::polygon(const PolygonShape& shape) {
    const auto [entry, isNew] = polygons_.try_emplace(shape.key());
    if (isNew) entry->second = atlas_.add(*shape.rasterise(), Rect::of({}, shape.bounds().size()));
    return entry->second;
}

PictureCache::Typeface& PictureCache::typeface(FontStyle style) {
    const auto [entry, isNew] = typefaces_.try_emplace({style.size, style.weight});
    if (isNew) entry->second.capHeight = font_.capHeight(style);
    return entry->second;
}

PictureCache::Word& PictureCache::measured(std::string_view text, FontStyle style) {
    auto& words = typeface(style).words;
    if (const auto known = words.find(text); known != words.end()) return known->second;
    // The font rounds each width down, which would crowd the words; the spaces make up for it.
    return words[std::string(text)] = {font_.measure(std::string(text), style) + (text == " " ? 1 : 0), std::nullopt};
}

int PictureCache::wordWidth(std::string_view text, FontStyle style) {
    return measured(text, style).width;
}

PictureCache::WordPicture PictureCache::word(std::string_view text, FontStyle style) {
    std::optional<WordPicture>& picture = measured(text, style).picture;
    if (!picture) {
        picture = WordPicture{};
        if (const auto [image, baseline] = font_.render(std::string(text), style); image) {
            Rect inked = inkedPart(*image);
            inked.w = std::min(inked.w, atlas_.surface().w - 1);
            picture = {atlas_.add(*image, inked), {inked.x, inked.y - baseline + (typeface(style).capHeight + 1) / 2}};
        }
    }
    return *picture;
}

void PictureCache::clear() {
    atlas_.clear();
    sheets_.clear();
    rings_.clear();
    polygons_.clear();
    typefaces_.clear();
}

}  // namespace engine
