#pragma once

#include <string>

#include "engine/graphics/frame.hpp"
#include "engine/graphics/texture_atlas.hpp"

namespace engine {

/// Gets frames onto the screen. A frame equal to the one on screen costs no drawing.
class Presenter {
public:
    virtual ~Presenter() = default;

    /// SDL's name for it: opengl, opengles2 or software.
    virtual std::string name() const = 0;
    virtual Size pixelSize() = 0;
    virtual int maxTextureSide() const { return TextureAtlas::kMaxSide; }
    /// The screen, or the GPU's copy of the atlas, can no longer be trusted.
    virtual void invalidate() = 0;
    virtual void present(const Frame& frame, TextureAtlas& atlas) = 0;
    /// Sends the frame that was just presented once more.
    virtual void presentAgain(const Frame& frame, TextureAtlas& atlas) {
        invalidate();
        present(frame, atlas);
    }
};

}  // namespace engine
