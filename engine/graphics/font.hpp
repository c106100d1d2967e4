#pragma once

#include <SDL_ttf.h>

#include <array>
#include <deque>
#include <map>
#include <string>
#include <vector>

#include "engine/graphics/installed_fonts.hpp"
#include "engine/graphics/sdl.hpp"

namespace engine {

struct FontStyle {
    int size = 16;  ///< pixels to the em
    Weight weight = Weight::Regular;
};

/// A word in white.
struct RenderedWord {
    SurfaceHandle image;  ///< null if it has no width
    int baseline = 0;     ///< from the top of the image
};

/// The system's Inter, or the next best font that is installed. A character that it lacks comes from any other.
class Font {
public:
    /// Throws std::runtime_error if there is none.
    Font();
    /// Tries these files first.
    Font(const std::string& regular, const std::string& bold);

    const std::string& path() const { return regular_->file.path; }
    /// That of the text, as in "zh_CN". Says whether words that were rendered before may now look different.
    bool setLanguage(std::string_view language);
    /// Whether each character is in some installed font.
    bool canDraw(std::string_view text);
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
        TTF_Font* at(int pixels);

        FontFile file;
        Weight weight = Weight::Regular;
        Handle<TTF_Font, TTF_CloseFont> font;
        int size = 0;
    };
    /// Characters in a row that come from one face.
    struct Run {
        Face* face = nullptr;
        std::string text;
    };

    /// Null if it can't be opened.
    Face* open(const FontFile& file, Weight weight);
    Face* openInstalled(char32_t character, Weight weight);
    Face* mainFace(Weight weight) { return weight == Weight::Bold ? bold_ : regular_; }
    Face* faceFor(char32_t character, Weight weight);
    std::vector<Run> runsOf(std::string_view word, Weight weight);

    Library library_;
    std::deque<Face> faces_;
    Face* regular_ = nullptr;
    Face* bold_ = nullptr;
    std::map<std::pair<char32_t, Weight>, Face*> substitutes_;
    std::string language_;
    std::optional<InstalledFonts> installed_;
};

}  // namespace engine
