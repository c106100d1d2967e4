#include "engine/graphics/gpu_presenter.hpp"

#include <SDL_hints.h>

#include <array>

namespace engine {
namespace {

std::string openGlDevice() {
    constexpr unsigned kGlRenderer = 0x1f01;
    using GetString = const char* (*)(unsigned);
    if (SDL_GL_GetCurrentContext() == nullptr) return "unknown";
    const auto getString = reinterpret_cast<GetString>(SDL_GL_GetProcAddress("glGetString"));
    const char* name = getString != nullptr ? getString(kGlRenderer) : nullptr;
    return name != nullptr ? name : "unknown";
}

}  // namespace

GpuPresenter::GpuPresenter(SDL_Window& window) {
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");  // or SDL_RENDER_DRIVER in the environment would turn it off
    renderer_.reset(checked(SDL_CreateRenderer(&window, -1, SDL_RENDERER_ACCELERATED), "cannot use the GPU"));
    SDL_GetRendererInfo(renderer_.get(), &info_);
    device_ = openGlDevice();
    // Where there is no real vsync SDL imitates it by sleeping, which would only delay clicks.
    if (!isEmulated()) SDL_RenderSetVSync(renderer_.get(), 1);
}

bool GpuPresenter::isEmulated() const {
    constexpr std::array kEmulators{"llvmpipe", "softpipe", "swrast", "Software Rasterizer", "SwiftShader"};
    return (info_.flags & SDL_RENDERER_SOFTWARE) != 0 ||
           std::any_of(kEmulators.begin(), kEmulators.end(),
                       [&](const char* name) { return device_.find(name) != std::string::npos; });
}

Size GpuPresenter::pixelSize() {
    Size size;
    SDL_GetRendererOutputSize(renderer_.get(), &size.w, &size.h);
    return size;
}

int GpuPresenter::maxTextureSide() const {
    const int limit = std::min(info_.max_texture_width, info_.max_texture_height);  // 0 means none
    return limit > 0 ? std::min(limit, TextureAtlas::kMaxSide) : TextureAtlas::kMaxSide;
}

void GpuPresenter::invalidate() {
    texture_.reset();
    shown_ = {};
}

void GpuPresenter::upload(TextureAtlas& atlas) {
    const SDL_Surface& pixels = atlas.surface();
    std::vector<Rect> dirty = atlas.takeDirtyParts();
    for (const Rect part : dirty) uploaded_ = uploaded_.united(part);
    if (!texture_) {
        texture_.reset(
            checked(SDL_CreateTexture(renderer_.get(), kPixelFormat, SDL_TEXTUREACCESS_STATIC, pixels.w, pixels.h),
                    "cannot make the atlas texture"));
        SDL_SetTextureBlendMode(texture_.get(), SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeNearest);
        dirty = {uploaded_};
    }
    for (const Rect part : dirty) {
        const SDL_Rect area = toSdl(part);
        SDL_UpdateTexture(texture_.get(), &area, pixelAt(pixels, part.origin()), pixels.pitch);
    }
}

void GpuPresenter::addTriangles(const Quad& quad, float atlasSide) {
    const Rect from =
        quad.paint == Paint::Fill ? TextureAtlas::kWhitePatch.inset(1) : Rect::of(quad.from, quad.to.size());
    const auto corner = [](Rect r, Point which, float divisor) {
        return SDL_FPoint{static_cast<float>(r.x + which.x * r.w) / divisor,
                          static_cast<float>(r.y + which.y * r.h) / divisor};
    };
    const SDL_Color color{quad.color.r, quad.color.g, quad.color.b, quad.color.a};
    for (const Point which : {Point{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
        vertices_.push_back({corner(quad.to, which, 1), color, corner(from, which, atlasSide)});
    }
}

void GpuPresenter::present(const Frame& frame, TextureAtlas& atlas) {
    if (frame == shown_) return;
    upload(atlas);
    vertices_.clear();
    for (const Quad& quad : frame.quads) addTriangles(quad, static_cast<float>(atlas.surface().w));
    shown_ = frame;
    submit();
}

void GpuPresenter::submit() {
    SDL_SetRenderDrawColor(renderer_.get(), shown_.background.r, shown_.background.g, shown_.background.b, 255);
    SDL_RenderClear(renderer_.get());
    SDL_RenderGeometry(renderer_.get(), texture_.get(), vertices_.data(), static_cast<int>(vertices_.size()), nullptr,
                       0);
    SDL_RenderPresent(renderer_.get());
}

}  // namespace engine
