#pragma once

#include "engine/graphics/presenter.hpp"

namespace engine {

/// Draws each frame as one batch of triangles from one texture.
class GpuPresenter final : public Presenter {
public:
    /// Throws SdlError if no accelerated renderer can be made.
    explicit GpuPresenter(SDL_Window& window);

    /// OpenGL's name for the device.
    const std::string& device() const { return device_; }
    /// Without a GPU, OpenGL still calls itself accelerated, and runs on the CPU.
    bool isEmulated() const;

    std::string name() const override { return info_.name; }
    Size pixelSize() override;
    int maxTextureSide() const override;
    void invalidate() override;
    void present(const Frame& frame, TextureAtlas& atlas) override;
    void presentAgain(const Frame& /*frame*/, TextureAtlas& /*atlas*/) override { submit(); }

private:
    void submit();
    void upload(TextureAtlas& atlas);
    void addTriangles(const Quad& quad, float atlasSide);

    RendererHandle renderer_;
    SDL_RendererInfo info_{};
    std::string device_;
    TextureHandle texture_;
    Rect uploaded_;  ///< the part of the atlas that has ever been in use
    Frame shown_;
    std::vector<SDL_Vertex> vertices_;
};

}  // namespace engine
