#include "engine/graphics/font.hpp"

#include "engine/core/strings.hpp"
#include "tests/support/test.hpp"

namespace engine {
namespace {

std::vector<Uint32> pixelsOf(Font& font, const std::string& word, Weight weight = Weight::Regular) {
    const SurfaceHandle image = font.render(word, {24, weight}).image;
    std::vector<Uint32> pixels;
    forEachPoint(Size{image->w, image->h}, [&](Point p) { pixels.push_back(*pixelAt(*image, p)); });
    return pixels;
}

}  // namespace

TEST_CASE("font: characters that Inter lacks come from another installed font") {
    if (!InstalledFonts("en").find(U'猫', Weight::Regular)) {
        MESSAGE("skipped: no Chinese font is installed");
        return;
    }
    Font font;
    CHECK(pixelsOf(font, "小") != pixelsOf(font, "猫"));  // two boxes would be alike
    CHECK(pixelsOf(font, "猫", Weight::Bold) != pixelsOf(font, "猫"));
    const RenderedWord mixed = font.render("Li小猫", {24});
    CHECK(mixed.image->w == font.measure("Li小猫", {24}));
    CHECK(mixed.image->w == font.measure("Li", {24}) + font.measure("小猫", {24}));
    CHECK(mixed.baseline >= font.render("Li", {24}).baseline);
}

TEST_CASE("font: Chinese has the Chinese face of Noto CJK, in both weights") {
    if (!std::filesystem::exists("/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc")) {
        MESSAGE("skipped: fonts-noto-cjk isn't installed");
        return;
    }
    const Font startsTheLibrary;
    const auto nameOfFace = [](const char* language, Weight weight) {
        const FontFile file = InstalledFonts(language).find(U'直', weight).value();
        const Handle<TTF_Font, TTF_CloseFont> face(TTF_OpenFontIndex(file.path.c_str(), 16, file.index));
        return concat(TTF_FontFaceFamilyName(face.get()), ' ', TTF_FontFaceStyleName(face.get()));
    };
    CHECK(nameOfFace("zh_CN", Weight::Regular) == "Noto Sans CJK SC Regular");
    CHECK(nameOfFace("zh_CN", Weight::Bold) == "Noto Sans CJK SC Bold");
}

TEST_CASE("font: a character that no font has is still drawn") {
    Font font;
    CHECK(font.render("\U000efffd", {24}).image != nullptr);
}

TEST_CASE("font: without the known files, an installed font is found") {
    Font font("/nowhere/regular.otf", "/nowhere/bold.otf");
    CHECK(std::filesystem::exists(font.path()));
    CHECK(font.measure("Mines", {24, Weight::Bold}) > font.measure("Mine", {24, Weight::Bold}));
}

TEST_CASE("strings: UTF-8 is read a character at a time, also when it is malformed") {
    CHECK(firstCharacter("ab").code == U'a');
    CHECK(firstCharacter("ßa").code == U'ß');
    CHECK(firstCharacter("猫a").bytes == "猫");
    CHECK(firstCharacter("\U0001f4a3").code == U'\U0001f4a3');
    for (const std::string_view malformed : {"\x80", "\xe7\x8c", "\xff"}) {
        CHECK(firstCharacter(concat(malformed, "a")).code == U'\ufffd');
        CHECK(firstCharacter(concat(malformed, "a")).bytes == malformed);
    }
}

}  // namespace engine
