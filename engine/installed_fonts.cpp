#include "engine/installed_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <span>

#include "engine/sdl.hpp"

namespace engine {
namespace {

using FontList = Handle<FcFontSet, FcFontSetDestroy>;

/// Every font, those most like `name` first.
FontList sortedFonts(FcConfig* config, const char* name) {
    const Handle<FcPattern, FcPatternDestroy> wanted(FcNameParse(reinterpret_cast<const FcChar8*>(name)));
    FcConfigSubstitute(config, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result = FcResultMatch;
    return FontList(FcFontSort(config, wanted.get(), FcFalse, nullptr, &result));
}

bool hasProperty(const FcPattern* font, const char* property) {
    FcBool value = FcFalse;
    FcPatternGetBool(font, property, 0, &value);
    return value != FcFalse;
}

/// Text is drawn at any size and in any colour, which rules out bitmap and colour fonts.
bool canDraw(const FcPattern* font, char32_t character) {
    FcCharSet* characters = nullptr;
    return hasProperty(font, FC_OUTLINE) && !hasProperty(font, FC_COLOR) &&
           FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character) != FcFalse;
}

}  // namespace

struct InstalledFonts::Lists {
    Handle<FcConfig, FcConfigDestroy> config{FcInitLoadConfigAndFonts()};
    FontList regular = sortedFonts(config.get(), "Inter,sans\\-serif:medium");
    FontList bold = sortedFonts(config.get(), "Inter,sans\\-serif:bold");
};

InstalledFonts::InstalledFonts() : lists_(std::make_unique<Lists>()) {}
InstalledFonts::~InstalledFonts() = default;

std::optional<FontFile> InstalledFonts::find(char32_t character, Weight weight) const {
    const FontList& list = weight == Weight::Bold ? lists_->bold : lists_->regular;
    if (!list) return std::nullopt;
    for (const FcPattern* font : std::span(list->fonts, list->nfont)) {
        FcChar8* path = nullptr;
        if (!canDraw(font, character) || FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch) continue;
        FontFile file{reinterpret_cast<const char*>(path)};
        FcPatternGetInteger(font, FC_INDEX, 0, &file.index);
        return file;
    }
    return std::nullopt;
}

}  // namespace engine
