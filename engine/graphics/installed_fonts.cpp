#include "engine/graphics/installed_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <span>

#include "engine/graphics/sdl.hpp"

namespace engine {
namespace {

using FontList = Handle<FcFontSet, FcFontSetDestroy>;

bool usesHan(std::string_view language) {
    const std::string_view alone = language.substr(0, language.find_first_of("_-"));
    return alone == "zh" || alone == "ja" || alone == "ko";
}

/// Chinese, Japanese and Korean share characters, but shape them differently. The text's language decides, or else the
/// user's; to anyone else the most likely is Chinese, where fontconfig would choose Japanese.
std::string languageOfHan(std::string_view language) {
    std::string chosen(language);
    if (!usesHan(chosen)) {
        const Handle<FcStrSet, FcStrSetDestroy> users(FcGetDefaultLangs());
        const Handle<FcStrList, FcStrListDone> list(FcStrListCreate(users.get()));
        chosen = reinterpret_cast<const char*>(FcStrListNext(list.get()));
    }
    std::ranges::replace(chosen, '_', '-');
    return usesHan(chosen) ? chosen : "zh-cn";
}

/// Every font, those most like `name` first.
FontList sortedFonts(FcConfig* config, const std::string& name) {
    const Handle<FcPattern, FcPatternDestroy> wanted(FcNameParse(reinterpret_cast<const FcChar8*>(name.c_str())));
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
    explicit Lists(const std::string& language)
        : regular(sortedFonts(config.get(), "Inter,sans\\-serif:medium:lang=" + language)),
          bold(sortedFonts(config.get(), "Inter,sans\\-serif:bold:lang=" + language)) {}

    Handle<FcConfig, FcConfigDestroy> config{FcInitLoadConfigAndFonts()};
    FontList regular;
    FontList bold;
};

InstalledFonts::InstalledFonts(std::string_view language) : lists_(std::make_unique<Lists>(languageOfHan(language))) {}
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
