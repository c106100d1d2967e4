#pragma once

#include <cstdlib>
#include <vector>

#include "engine/graphics/sdl.hpp"

namespace engine {

/// A picture in the atlas. An empty one draws nothing.
struct Region {
    Rect area;
    bool opaque = false;  ///< can be copied without blending
};

/// Every pixel that a frame is made of, packed on shelves in one image. It is a cache: when it is full it is
/// cleared, and the next frame puts back what it needs.
class TextureAtlas {
public:
    /// The largest texture of a Pi 3 or Zero.
    static constexpr int kMaxSide = 2048;
    /// Always white, so that the GPU can draw plain rectangles in the same batch as everything else.
    static constexpr Rect kWhitePatch{0, 0, 4, 4};

    explicit TextureAtlas(int side = kMaxSide);

    /// Copies `part` of `image`, which is in kPixelFormat. Without room, the region is empty and the atlas full.
    Region add(const SDL_Surface& image, Rect part);
    bool isFull() const { return full_; }
    void clear();

    SDL_Surface& surface() const;
    /// What changed since the last call, as one rectangle for each shelf.
    std::vector<Rect> takeDirtyParts();

private:
    struct Shelf {
        Rect free;
        Rect dirty;
    };

    Rect allocate(Size size);

    int side_;
    Handle<void, std::free> pixels_;
    SurfaceHandle surface_;
    std::vector<Shelf> shelves_;
    bool full_ = false;
};

}  // namespace engine
