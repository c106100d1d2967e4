#include <SDL_image.h>

#include "game/minesweeper/view/board/theme.hpp"
#include "tests/support/home.hpp"
#include "tests/support/screen.hpp"

namespace mines {
namespace {

using engine::Color;

/// How much red, green and blue add to brightness: normally, and with protanopia, deuteranopia and tritanopia.
constexpr std::array<std::array<double, 3>, 4> kEyes{
    {{0.213, 0.715, 0.072}, {0.114, 0.783, 0.103}, {0.278, 0.667, 0.055}, {0.211, 0.699, 0.090}}};

/// WCAG's contrast ratio, for the eyes that see the least of it.
double worstContrast(Color a, Color b) {
    double worst = 21;
    for (const auto& eye : kEyes) {
        const auto light = [&](Color c) {
            const auto linear = [](int value) { return std::pow(value / 255.0, 2.2); };
            return 0.05 + eye[0] * linear(c.r) + eye[1] * linear(c.g) + eye[2] * linear(c.b);
        };
        worst = std::min(worst, std::max(light(a) / light(b), light(b) / light(a)));
    }
    return worst;
}

struct ThemeFixture {
    Color colorOf(const Theme& theme, Tile tile, engine::Point at) {
        screen.record(
            [&](engine::Canvas& canvas) { canvas.sprite(theme.sheet(), static_cast<int>(tile), canvas.bounds()); });
        screen.paintAll();
        return screen.colorAt(at);
    }
    /// Between the tile's ground and whatever stands out most from it.
    double inkContrast(const Theme& theme, Tile tile) {
        const Color ground = colorOf(theme, tile, {16, 48});
        double best = 1;
        forEachPoint(engine::Rect{30, 30, 36, 36},
                     [&](engine::Point p) { best = std::max(best, worstContrast(ground, screen.colorAt(p))); });
        return best;
    }

    TestHome home;
    std::string reports;
    ThemeLibrary library{home.root,
                         [this](const common::Message& text) { reports += std::string(text.english) + '\n'; }};
    engine::TestScreen screen{{100, 100}};
};

}  // namespace

TEST_CASE_FIXTURE(ThemeFixture, "themes: all three are legible by brightness alone with any colour blindness") {
    REQUIRE(library.names() == std::vector<std::string>{"dark", "light", "classic", "contrast", "bright"});
    for (const std::string& name : library.names()) {
        CAPTURE(name);
        const Theme theme = library.load(name);
        for (int number = 1; number <= 8; ++number) CHECK(inkContrast(theme, numberTile(number)) >= 4);
        for (const Tile tile : {Tile::Flag, Tile::Question, Tile::Mine, Tile::Exploded, Tile::WrongFlag})
            CHECK(inkContrast(theme, tile) >= 3);
        CHECK(worstContrast(colorOf(theme, Tile::Covered, {48, 48}), colorOf(theme, Tile::Blank, {48, 48})) >= 1.5);
        const common::Palette& p = theme.palette();
        for (const Color ink : {p.text, p.muted, p.accent, p.good, p.bad, p.warning}) {
            CHECK(std::min(worstContrast(ink, p.background), worstContrast(ink, p.panel)) >= 4);
        }
    }
}

TEST_CASE_FIXTURE(ThemeFixture, "themes: a user's SVG or PNG is one and a broken one is named and skipped") {
    const Theme light = library.load("light");
    const std::string svg = contentsOf(SOURCE_DIR "/assets/minesweeper/themes/light.svg");
    writeFile(home.root / "Mine.SVG", svg);
    writeFile(home.root / "dark.svg", svg);
    IMG_SavePNG(light.sheet().rasterise(256).get(), (home.root / "photo.png").c_str());
    writeFile(home.root / "torn.png", contentsOf(home.root / "photo.png").substr(0, 500));
    writeFile(home.root / "torn2.svg", svg.substr(0, 900));
    writeFile(home.root / "blank.svg", R"(<svg width="600" height="300"></svg>)");

    CHECK(library.names() ==
          std::vector<std::string>{"dark", "light", "classic", "contrast", "bright", "dark.svg", "mine", "photo"});
    for (const char* broken : {"'torn.png'", "'torn2.svg'", "'blank.svg'"}) CHECK(contains(reports, broken));
    for (const char* name : {"MINE", "photo", "photo.png", "dark.svg"}) {
        const Theme theme = library.load(name);
        CHECK(worstContrast(theme.palette().background, light.palette().background) < 1.05);
        CHECK(inkContrast(theme, numberTile(1)) > 4);
    }
    CHECK(library.load("torn").palette().background == library.load("dark").palette().background);
}

}  // namespace mines
