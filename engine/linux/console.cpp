#include "engine/linux/console.hpp"

#include <unistd.h>

#include "engine/graphics/sprite_sheet.hpp"

namespace engine {

SurfaceHandle pointerPicture(int side) {
    const SpriteSheet arrow(R"(<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32">
        <path d="M1 1V26L8 20L12 30L17 28L13 18H21Z" fill="#fff" stroke="#000" stroke-width="2" stroke-linejoin="round"/>
        </svg>)",
                            {1, 1});
    return arrow.rasterise(side);
}

CursorHandle showOwnPointer(int screenHeight) {
    constexpr int kLargestCursor = 64;  // that every display controller can show
    CursorHandle cursor(
        SDL_CreateColorCursor(pointerPicture(std::clamp(screenHeight / 30, 24, kLargestCursor)).get(), 0, 0));
    if (cursor) SDL_SetCursor(cursor.get());
    return cursor;
}

void checkInputAccess(const std::filesystem::path& folder) {
    bool refused = false;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (!entry.path().filename().string().starts_with("event")) continue;
        if (access(entry.path().c_str(), R_OK) == 0) return;
        refused = true;
    }
    if (refused)
        throw std::runtime_error("no keyboard or mouse may be read: run 'sudo adduser $USER input', and log in again");
}

}  // namespace engine
