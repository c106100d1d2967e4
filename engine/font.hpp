#pragma once

#include <SDL_ttf.h>

#include <array>
#include <string>

#include "engine/sdl.hpp"

namespace engine {

enum class Weight { Regular, Bold };

struct FontStyle {
    int size = 16;  ///< pixels to the em
    Weight weight = Weight::Regular;
};

/// A word in white.
struct RenderedWord {
    SurfaceHandle image;  ///< null if it has no width
    int baseline = 0;     ///< from the top of the image
};

/// The system's Inter, or the next best font that is installed.
class Font {
public:
    /// Throws std::runtime_error if there is none.
    Font();

    const std::string& path() const { return path_; }
    int measure(const std::string& word, FontStyle style);
    RenderedWord render(const std::string& word, FontStyle style);
    /// The height of a capital letter or a digit.
    int capHeight(FontStyle style);

private:
    struct Library {
        Library();
        ~Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
    };
    struct Face {
        Handle<TTF_Font, TTF_CloseFont> font;
        int size = 0;
    };

    TTF_Font* select(FontStyle style);

    Library library_;
    std::array<Face, 2> faces_;
    std::string path_;
};

}  // namespace engine
