#pragma once

#include <cstdlib>

#include "engine/window/window.hpp"
#include "game/common/program.hpp"
#include "game/common/storage/files.hpp"

namespace endurance {

void runMonkey(common::Arguments arguments);
void runMarathon(common::Arguments arguments);
void runProofs(common::Arguments arguments);

inline void ignore(std::string_view /*line*/) {}

/// A real window that needs no display, and folders that go when it does.
struct Rig {
    Rig() {
        std::string name = std::filesystem::temp_directory_path() / "minesweeper-endurance-XXXXXX";
        if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
        folders = {name, name};
    }
    ~Rig() { std::filesystem::remove_all(folders.data); }
    Rig(const Rig&) = delete;
    Rig& operator=(const Rig&) = delete;

    /// The GPU presenter gets SDL's software renderer, so that no graphics driver's faults are reported as ours.
    void open(engine::RendererChoice renderer) {
        window.reset();
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        window.emplace(engine::WindowOptions{"endurance", engine::WindowMode::Windowed, renderer, {800, 480}}, ignore);
    }

    std::optional<engine::Window> window;
    common::Folders folders;
};

}  // namespace endurance
