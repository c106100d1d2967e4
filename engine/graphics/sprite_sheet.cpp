#include "engine/graphics/sprite_sheet.hpp"

#include <SDL_image.h>

#include "engine/core/strings.hpp"

namespace engine {
namespace {

constexpr int kMaxPngSide = 4096;

SDL_RWops* streamOf(const std::string& file) {
    return checked(SDL_RWFromConstMem(file.data(), static_cast<int>(file.size())), "cannot read the picture");
}

SurfaceHandle converted(SurfaceHandle image) {
    return SurfaceHandle(checked(SDL_ConvertSurfaceFormat(image.get(), kPixelFormat, 0), "cannot convert the picture"));
}

/// Reads the size from the header, so that a huge picture is refused before it is unpacked.
void checkPngSize(std::string_view file) {
    constexpr std::size_t kWidthAt = 16;
    constexpr std::size_t kHeightAt = 20;
    for (const std::size_t at : {kWidthAt, kHeightAt}) {
        Uint32 side = 0;
        for (const char byte : file.substr(std::min(at, file.size()), 4)) side = side << 8 | static_cast<Uint8>(byte);
        if (side > kMaxPngSide) throw std::runtime_error(concat("a side is longer than ", kMaxPngSide, " pixels"));
    }
}

/// Linear filtering skips pixels when it shrinks by more than half, so this halves repeatedly.
SurfaceHandle scaled(SDL_Surface& image, Rect part, int side) {
    const int next = std::max(side, part.w / 2);
    SurfaceHandle result = makeSurface({next, next});
    const SDL_Rect from = toSdl(part);
    if (SDL_SoftStretchLinear(&image, &from, result.get(), nullptr) != 0) throw SdlError("cannot scale the picture");
    return next == side ? std::move(result) : scaled(*result, {0, 0, next, next}, side);
}

}  // namespace

SpriteSheet::SpriteSheet(std::string file, Size grid)
    : file_(std::move(file)), grid_(grid), id_(std::hash<std::string>{}(file_)) {}

SurfaceHandle SpriteSheet::rasteriseChecked(int side) const {
    return rasterise(side, Shape::Check);
}

SurfaceHandle SpriteSheet::rasterise(int side) const {
    return rasterise(side, Shape::Trust);
}

SurfaceHandle SpriteSheet::rasterise(int side, Shape shape) const {
    return file_.starts_with("\x89PNG") ? scalePng(side) : rasteriseSvg(side, shape);
}

void SpriteSheet::checkShape(const SDL_Surface& image) const {
    // SDL_image may round an SVG's size up by a pixel.
    if (image.w < grid_.w || image.h < grid_.h ||
        std::abs(image.w * grid_.h - image.h * grid_.w) > std::max(grid_.w, grid_.h)) {
        throw std::runtime_error(concat("it isn't a grid of ", grid_.w, " by ", grid_.h, " square sprites"));
    }
}

SurfaceHandle SpriteSheet::rasteriseSvg(int side, Shape shape) const {
    if (file_.find("<svg") == std::string::npos) throw std::runtime_error("it is neither SVG nor PNG");
    if (file_.find("</svg") == std::string::npos) throw std::runtime_error("the SVG is cut off");
    const Size size{grid_.w * side, grid_.h * side};
    const Handle<SDL_RWops, SDL_RWclose> stream(streamOf(file_));
    SurfaceHandle image(checked(IMG_LoadSizedSVG_RW(stream.get(), size.w, size.h), "cannot draw the SVG"));
    if (shape == Shape::Check) checkShape(*image);
    SurfaceHandle sheet = makeSurface(size);
    SDL_SetSurfaceBlendMode(image.get(), SDL_BLENDMODE_NONE);
    SDL_BlitSurface(image.get(), nullptr, sheet.get(), nullptr);
    return sheet;
}

SurfaceHandle SpriteSheet::scalePng(int side) const {
    checkPngSize(file_);
    const SurfaceHandle image =
        converted(SurfaceHandle(checked(IMG_LoadTyped_RW(streamOf(file_), 1, "PNG"), "cannot read the PNG")));
    checkShape(*image);
    SurfaceHandle sheet = makeSurface({grid_.w * side, grid_.h * side});
    // Sprite by sprite, so that none bleeds into its neighbour.
    const int drawnSide = std::min(image->w / grid_.w, image->h / grid_.h);
    for (int index = 0; index < grid_.area(); ++index) {
        const Point corner{index % grid_.w * image->w / grid_.w, index / grid_.w * image->h / grid_.h};
        const SurfaceHandle sprite = scaled(*image, Rect::of(corner, {drawnSide, drawnSide}), side);
        SDL_Rect to = toSdl(place(index, side));
        SDL_SetSurfaceBlendMode(sprite.get(), SDL_BLENDMODE_NONE);
        SDL_BlitSurface(sprite.get(), nullptr, sheet.get(), &to);
    }
    return sheet;
}

}  // namespace engine
