#include "engine/font.hpp"

#include <filesystem>

namespace engine {
namespace {

struct FontFiles {
    const char* regular;
    const char* bold;
};

/// Best first. The paths are those of Debian, then Fedora and Arch, relative to /usr/share/fonts.
constexpr std::array kKnownFonts{
    FontFiles{ENGINE_FONT, ENGINE_BOLD_FONT},
    FontFiles{"opentype/inter/Inter-Medium.otf", "opentype/inter/Inter-Bold.otf"},
    FontFiles{"rsms-inter-fonts/Inter-Medium.ttf", "rsms-inter-fonts/Inter-Bold.ttf"},
    FontFiles{"truetype/noto/NotoSans-Regular.ttf", "truetype/noto/NotoSans-Bold.ttf"},
    FontFiles{"truetype/liberation2/LiberationSans-Regular.ttf", "truetype/liberation2/LiberationSans-Bold.ttf"},
    FontFiles{"truetype/liberation/LiberationSans-Regular.ttf", "truetype/liberation/LiberationSans-Bold.ttf"},
    FontFiles{"truetype/dejavu/DejaVuSans.ttf", "truetype/dejavu/DejaVuSans-Bold.ttf"},
    FontFiles{"truetype/freefont/FreeSans.ttf", "truetype/freefont/FreeSansBold.ttf"},
    FontFiles{"google-noto/NotoSans-Regular.ttf", "google-noto/NotoSans-Bold.ttf"},
    FontFiles{"dejavu-sans-fonts/DejaVuSans.ttf", "dejavu-sans-fonts/DejaVuSans-Bold.ttf"},
    FontFiles{"noto/NotoSans-Regular.ttf", "noto/NotoSans-Bold.ttf"},
    FontFiles{"TTF/DejaVuSans.ttf", "TTF/DejaVuSans-Bold.ttf"},
};

}  // namespace

Font::Library::Library() {
    if (TTF_Init() != 0) throw SdlError("cannot start SDL2_ttf");
}

Font::Library::~Library() {
    TTF_Quit();
}

Font::Font() {
    const std::filesystem::path root = "/usr/share/fonts";
    const auto open = [](Face& face, const std::filesystem::path& file) {
        face.size = FontStyle{}.size;
        face.font.reset(TTF_OpenFont(file.c_str(), face.size));
        if (face.font) TTF_SetFontHinting(face.font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
        return face.font != nullptr;
    };
    for (const auto& [regular, bold] : kKnownFonts) {
        if (*regular == '\0' || !open(faces_[0], root / regular)) continue;
        path_ = root / regular;
        if (open(faces_[1], root / bold) || open(faces_[1], path_)) return;
    }
    throw std::runtime_error("no font found: install fonts-inter, or build with -DFONT=/path/to/font.ttf");
}

TTF_Font* Font::select(FontStyle style) {
    Face& face = faces_[static_cast<std::size_t>(style.weight)];
    if (face.size != style.size) {
        face.size = style.size;
        TTF_SetFontSize(face.font.get(), face.size);
    }
    return face.font.get();
}

int Font::measure(const std::string& word, FontStyle style) {
    int width = 0;
    TTF_SizeUTF8(select(style), word.c_str(), &width, nullptr);
    return width;
}

RenderedWord Font::render(const std::string& word, FontStyle style) {
    TTF_Font* font = select(style);
    return {SurfaceHandle(TTF_RenderUTF8_Blended(font, word.c_str(), {255, 255, 255, 255})), TTF_FontAscent(font)};
}

int Font::capHeight(FontStyle style) {
    int top = 0;
    TTF_GlyphMetrics32(select(style), 'H', nullptr, nullptr, nullptr, &top, nullptr);
    return top;
}

}  // namespace engine
