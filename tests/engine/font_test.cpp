#include "engine/font.hpp"

#include "engine/core/strings.hpp"
#include "tests/support/test.hpp"

namespace engine {
namespace {

std::vector<Uint32> pixelsOf(Font& font, const std::string& word) {
    const SurfaceHandle image = font.render(word, {24}).image;
    std::vector<Uint32> pixels;
    forEachPoint(Size{image->w, image->h}, [&](Point p) { pixels.push_back(*pixelAt(*image, p)); });
    return pixels;
}

}  // namespace

TEST_CASE("font: characters that Inter lacks come from another installed font") {
    if (!InstalledFonts().find(U'猫', Weight::Regular)) {
        MESSAGE("skipped: no Chinese font is installed");
        return;
    }
    Font font;
    CHECK(pixelsOf(font, "小") != pixelsOf(font, "猫"));  // two boxes would be alike
    const RenderedWord mixed = font.render("Li小猫", {24});
    CHECK(mixed.image->w == font.measure("Li小猫", {24}));
    CHECK(mixed.image->w == font.measure("Li", {24}) + font.measure("小猫", {24}));
    CHECK(mixed.baseline >= font.render("Li", {24}).baseline);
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
