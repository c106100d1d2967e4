#include "engine/graphics/font.hpp"

#include <utility>

#include "engine/core/strings.hpp"

namespace engine {
namespace {

/// Puts the pieces side by side, on one baseline.
RenderedWord joined(const std::vector<RenderedWord>& pieces) {
    int width = 0;
    int above = 0;
    int below = 0;
    for (const RenderedWord& piece : pieces) {
        width += piece.image->w;
        above = std::max(above, piece.baseline);
        below = std::max(below, piece.image->h - piece.baseline);
    }
    RenderedWord word{makeSurface({width, above + below}), above};
    int x = 0;
    for (const RenderedWord& piece : pieces) {
        SDL_Rect to{x, above - piece.baseline};
        SDL_SetSurfaceBlendMode(piece.image.get(), SDL_BLENDMODE_NONE);
        SDL_BlitSurface(piece.image.get(), nullptr, word.image.get(), &to);
        x += piece.image->w;
    }
    return word;
}

}  // namespace

Font::Library::Library() {
    if (TTF_Init() != 0) throw SdlError("cannot start SDL2_ttf");
}

Font::Library::~Library() {
    TTF_Quit();
}

TTF_Font* Font::Face::at(int pixels) {
    if (size != pixels) {
        size = pixels;
        TTF_SetFontSize(font.get(), size);
    }
    return font.get();
}

Font::Font() : Font(ENGINE_FONT, ENGINE_BOLD_FONT) {}

Font::Font(const std::string& regular, const std::string& bold)
    : regular_(open({regular}, Weight::Regular)), bold_(open({bold}, Weight::Bold)) {
    if (regular_ == nullptr) {
        regular_ = openInstalled('A', Weight::Regular);
        bold_ = openInstalled('A', Weight::Bold);
    }
    if (regular_ == nullptr)
        throw std::runtime_error("no font is installed: install Inter (fonts-inter), or any other");
    if (bold_ == nullptr) bold_ = regular_;
}

Font::Face* Font::open(const FontFile& file, Weight weight) {
    const auto known =
        std::ranges::find_if(faces_, [&](const Face& face) { return face.file == file && face.weight == weight; });
    if (known != faces_.end()) return &*known;
    Face face{.file = file, .weight = weight, .size = FontStyle{}.size};
    face.font.reset(TTF_OpenFontIndex(file.path.c_str(), face.size, file.index));
    if (!face.font) return nullptr;
    TTF_SetFontHinting(face.font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
    if (weight == Weight::Bold)
        TTF_SetFontStyle(face.font.get(), TTF_STYLE_BOLD);  // it thickens only a face that isn't bold
    return &faces_.emplace_back(std::move(face));
}

Font::Face* Font::openInstalled(char32_t character, Weight weight) {
    if (!installed_) installed_.emplace(language_);
    const auto file = installed_->find(character, weight);
    return file ? open(*file, weight) : nullptr;
}

bool Font::setLanguage(std::string_view language) {
    if (language == language_) return false;
    language_ = language;
    installed_.reset();
    return !std::exchange(substitutes_, {}).empty();
}

Font::Face* Font::faceFor(char32_t character, Weight weight) {
    Face* usual = mainFace(weight);
    if (character <= '~' || TTF_GlyphIsProvided32(usual->font.get(), character) != 0) return usual;
    const auto [substitute, isNew] = substitutes_.try_emplace({character, weight});
    if (isNew) substitute->second = openInstalled(character, weight);
    return substitute->second != nullptr ? substitute->second : usual;
}

std::vector<Font::Run> Font::runsOf(std::string_view word, Weight weight) {
    std::vector<Run> runs;
    while (!word.empty()) {
        const Character next = firstCharacter(word);
        Face* face = faceFor(next.code, weight);
        if (runs.empty() || runs.back().face != face) runs.push_back({face});
        runs.back().text += next.bytes;
        word.remove_prefix(next.bytes.size());
    }
    return runs;
}

bool Font::canDraw(std::string_view text) {
    while (!text.empty()) {
        const Character next = firstCharacter(text);
        if (TTF_GlyphIsProvided32(faceFor(next.code, Weight::Regular)->font.get(), next.code) == 0) return false;
        text.remove_prefix(next.bytes.size());
    }
    return true;
}

int Font::measure(const std::string& word, FontStyle style) {
    int total = 0;
    for (const Run& run : runsOf(word, style.weight)) {
        int width = 0;
        TTF_SizeUTF8(run.face->at(style.size), run.text.c_str(), &width, nullptr);
        total += width;
    }
    return total;
}

RenderedWord Font::render(const std::string& word, FontStyle style) {
    std::vector<RenderedWord> pieces;
    for (const Run& run : runsOf(word, style.weight)) {
        TTF_Font* font = run.face->at(style.size);
        SurfaceHandle image(TTF_RenderUTF8_Blended(font, run.text.c_str(), {255, 255, 255, 255}));
        if (image) pieces.push_back({std::move(image), TTF_FontAscent(font)});
    }
    if (pieces.empty()) return {};
    return pieces.size() == 1 ? std::move(pieces[0]) : joined(pieces);
}

int Font::capHeight(FontStyle style) {
    int top = 0;
    TTF_GlyphMetrics32(mainFace(style.weight)->at(style.size), 'H', nullptr, nullptr, nullptr, &top, nullptr);
    return top;
}

}  // namespace engine
