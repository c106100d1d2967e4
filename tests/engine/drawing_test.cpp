#include "engine/core/random.hpp"
#include "engine/graphics/text.hpp"
#include "tests/support/screen.hpp"

namespace engine {
namespace {

const std::string kRedAndBlue = R"(<svg width="20" height="10"><rect width="10" height="10" fill="#f00"/>)"
                                R"(<rect x="10" width="10" height="10" fill="#00f"/></svg>)";

}  // namespace

TEST_CASE("atlas: regions never overlap and a full atlas says so") {
    TextureAtlas atlas(256);
    const SurfaceHandle image = makeSurface({40, 40});
    Random random(1);
    std::vector<Rect> taken{TextureAtlas::kWhitePatch};
    while (true) {
        const Rect area = atlas.add(*image, {0, 0, 1 + random.below(40), 1 + random.below(40)}).area;
        if (atlas.isFull()) break;
        CHECK(encloses({0, 0, 256, 256}, area));
        for (const Rect other : taken) CHECK(other.intersection(area.inset(-1)).empty());
        taken.push_back(area);
    }
    CHECK(taken.size() > 40);
    atlas.clear();
    CHECK_FALSE(atlas.isFull());
}

TEST_CASE("sprites: are drawn at the exact size with nothing of their neighbours") {
    const SpriteSheet sheet(kRedAndBlue, {2, 1});
    TestScreen screen({100, 100});
    for (int side = 1; side < 70; ++side) {
        screen.pictures.clear();
        screen.record([&](Canvas& canvas) { canvas.sprite(sheet, 1, {5, 5, side, side}); });
        screen.paintAll();
        CHECK(screen.inked() == Rect{5, 5, side, side});
        CHECK(screen.colorAt({5, 5}).r < 8);
        CHECK(screen.colorAt({4 + side, 4 + side}).b > 247);
    }
}

TEST_CASE("sprites: a file that is no sheet is refused with the cause") {
    const auto refusal = [](const std::string& file, Size grid) {
        return errorFrom([&] { SpriteSheet(file, grid).rasteriseChecked(16); });
    };
    CHECK(contains(refusal("hello", {2, 1}), "neither SVG nor PNG"));
    CHECK(contains(refusal(kRedAndBlue.substr(0, 70), {2, 1}), "cut off"));
    CHECK(contains(refusal(kRedAndBlue, {3, 3}), "3 by 3"));
    CHECK(contains(refusal("\x89PNG\r\n\x1a\n0000IHDR\x01\x01\x01\x01", {2, 1}), "4096"));
}

TEST_CASE("damage: repainting only the damage gives the same pixels as repainting everything") {
    TestScreen partial({200, 130});
    TestScreen whole({200, 130});
    DamageTracker tracker;
    Random random(3);
    const auto byte = [&] { return static_cast<std::uint8_t>(random.below(256)); };
    std::vector<std::pair<Rect, Color>> shapes(12);
    for (int round = 0; round < 100; ++round) {
        shapes[random.below(12)] = {
            {random.below(220) - 20, random.below(150) - 20, random.below(70), random.below(70)},
            {byte(), byte(), byte(), byte()}};
        std::swap(shapes[random.below(12)], shapes[random.below(12)]);
        const auto draw = [&](Canvas& canvas) {
            for (const auto& [area, color] : shapes) canvas.fillRounded(area, 6, color);
        };
        for (const Rect area : tracker.damage(partial.record(draw))) partial.paintArea(area);
        whole.record(draw);
        whole.paintAll();
        int different = 0;
        forEachPoint(whole.frame.size, [&](Point p) { different += partial.colorAt(p) == whole.colorAt(p) ? 0 : 1; });
        REQUIRE(different == 0);
    }
}

TEST_CASE("damage: is nothing for the same frame and small for a small change") {
    DamageTracker tracker;
    Frame frame{{1920, 1080}, {}, {{{100, 100, 20, 20}, {}, kWhite}}};
    CHECK(tracker.damage(frame) == std::vector{Rect{0, 0, 1920, 1080}});
    CHECK(tracker.damage(frame).empty());
    frame.quads[0].color.r = 0;
    CHECK(tracker.damage(frame) == std::vector{Rect{96, 96, 32, 32}});
    tracker.invalidate();
    CHECK(tracker.damage(frame) == std::vector{Rect{0, 0, 1920, 1080}});
}

TEST_CASE("text: stays in its box however long it is") {
    TestScreen screen({600, 300});
    const Rect box{100, 100, 150, 50};
    std::string text = "Größe 12";
    for (int round = 0; round < 7; ++round, text += " " + text) {
        for (const auto draw : {drawText, drawParagraph}) {
            screen.record([&](Canvas& canvas) { draw(canvas, text, box, {18, kWhite, Weight::Bold, Align::Centre}); });
            CHECK_FALSE(screen.inked().empty());
            CHECK(encloses(box.inset(-1), screen.inked()));
        }
    }
}

TEST_CASE("text: a changing number adds nothing to the atlas") {
    TestScreen screen({200, 50});
    const auto show = [&](const std::string& text) {
        screen.record([&](Canvas& canvas) { drawText(canvas, text, canvas.bounds(), {}); });
        return screen.pictures.atlas().takeDirtyParts();
    };
    CHECK_FALSE(show("01234:56789").empty());
    CHECK(show("59:07").empty());
}

}  // namespace engine

TEST_CASE("atlas: only the new pictures are dirty, not all that lies between them") {
    engine::TextureAtlas atlas(512);
    const auto image = engine::makeSurface({200, 200});
    const auto add = [&](int width, int height) { return atlas.add(*image, {0, 0, width, height}).area; };
    add(200, 10);
    add(200, 200);
    atlas.takeDirtyParts();
    const std::vector fresh{add(10, 10), add(10, 200)};
    CHECK(atlas.takeDirtyParts() == fresh);
    CHECK(atlas.takeDirtyParts().empty());
}
