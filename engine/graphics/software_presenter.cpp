#include "engine/graphics/software_presenter.hpp"

namespace engine {
namespace {

void fill(SDL_Surface& target, Rect area, Color color) {
    const SDL_Rect rect = toSdl(area);
    const Uint32 pixel = SDL_MapRGB(target.format, color.r, color.g, color.b);
    if (color.a == 255) {
        SDL_FillRect(&target, &rect, pixel);
        return;
    }
    // SDL can't fill a surface with a translucent colour, but it can blend one row onto it again and again.
    const SurfaceHandle row = makeSurface({area.w, 1});
    SDL_FillRect(row.get(), nullptr, SDL_MapRGBA(row->format, color.r, color.g, color.b, color.a));
    for (int y = area.y; y < area.bottom(); ++y) {
        SDL_Rect to{area.x, y, area.w, 1};
        SDL_BlitSurface(row.get(), nullptr, &target, &to);
    }
}

void blit(SDL_Surface& atlas, const Quad& quad, SDL_Surface& target) {
    SDL_SetSurfaceBlendMode(&atlas, quad.paint == Paint::Copy ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetSurfaceColorMod(&atlas, quad.color.r, quad.color.g, quad.color.b);
    SDL_SetSurfaceAlphaMod(&atlas, quad.color.a);
    const SDL_Rect from = toSdl(Rect::of(quad.from, quad.to.size()));
    SDL_Rect to = toSdl(quad.to);
    SDL_BlitSurface(&atlas, &from, &target, &to);
}

}  // namespace

void paint(const Frame& frame, Rect area, SDL_Surface& atlas, SDL_Surface& target) {
    fill(target, area, frame.background);
    for (const Quad& whole : frame.quads) {
        const Quad quad = whole.clipped(area);
        if (quad.to.empty()) continue;
        if (quad.paint == Paint::Fill) {
            fill(target, quad.to, quad.color);
        } else {
            blit(atlas, quad, target);
        }
    }
}

SDL_Surface& SoftwarePresenter::surface() {
    return *checked(SDL_GetWindowSurface(&window_), "cannot draw in the window");
}

Size SoftwarePresenter::pixelSize() {
    const SDL_Surface& target = surface();
    return {target.w, target.h};
}

void SoftwarePresenter::present(const Frame& frame, TextureAtlas& atlas) {
    std::vector<SDL_Rect> changed;
    for (const Rect area : tracker_.damage(frame)) {
        paint(frame, area, atlas.surface(), surface());
        changed.push_back(toSdl(area));
    }
    if (!changed.empty()) SDL_UpdateWindowSurfaceRects(&window_, changed.data(), static_cast<int>(changed.size()));
}

}  // namespace engine
