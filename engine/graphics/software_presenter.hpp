#pragma once

#include "engine/graphics/damage_tracker.hpp"
#include "engine/graphics/presenter.hpp"

namespace engine {

/// Paints the part of `frame` that lies in `area`.
void paint(const Frame& frame, Rect area, SDL_Surface& atlas, SDL_Surface& target);

/// Paints on the CPU, and sends the display only what changed.
class SoftwarePresenter final : public Presenter {
public:
    explicit SoftwarePresenter(SDL_Window& window) : window_(window) {}

    std::string name() const override { return "software"; }
    Size pixelSize() override;
    void invalidate() override { tracker_.invalidate(); }
    void present(const Frame& frame, TextureAtlas& atlas) override;
    void presentAgain(const Frame& /*frame*/, TextureAtlas& /*atlas*/) override { SDL_UpdateWindowSurface(&window_); }

private:
    SDL_Surface& surface();

    SDL_Window& window_;
    DamageTracker tracker_;
};

}  // namespace engine
