#pragma once

#include <SDL_mouse.h>

#include <filesystem>

#include "engine/graphics/sdl.hpp"

// What a desktop gives a game and the bare console (KMSDRM) doesn't.
namespace engine {

using CursorHandle = Handle<SDL_Cursor, SDL_FreeCursor>;

/// An arrow with its tip at the top left.
SurfaceHandle pointerPicture(int side);
/// Makes that the pointer, for as long as the result is kept. Null if SDL can't.
CursorHandle showOwnPointer(int screenHeight);

/// Throws std::runtime_error if `folder` has input devices and we may read none: the game would take the screen, and
/// nothing could end it.
void checkInputAccess(const std::filesystem::path& folder);

}  // namespace engine
