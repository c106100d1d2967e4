#include "game/minesweeper/view/screens/puzzle/puzzle_inks.hpp"

namespace mines {

using engine::Color;

namespace {

int contrastBetween(Color a, Color b) {
    return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b);
}

Color scaledBy(Color color, int percent) {
    const auto part = [&](int value) { return static_cast<std::uint8_t>(std::min(255, value * percent / 100)); };
    return {part(color.r), part(color.g), part(color.b)};
}

}  // namespace

PuzzleInks::PuzzleInks(const Theme& theme) : plain_(theme.palette().text), flag_(theme.palette().bad) {
    constexpr int kSide = 32;
    constexpr int kLeastContrast = 60;
    const engine::SurfaceHandle sheet = theme.sheet().rasterise(kSide);
    const auto colorAt = [&](engine::Point pixel) {
        Color color;
        SDL_GetRGB(*engine::pixelAt(*sheet, pixel), sheet->format, &color.r, &color.g, &color.b);
        return color;
    };
    const auto middleOf = [&](Tile tile) {
        return theme.sheet().place(static_cast<int>(tile), kSide).inset(kSide / 5);
    };
    open_ = colorAt(middleOf(Tile::Blank).centre());
    covered_ = scaledBy(colorAt(middleOf(Tile::Covered).centre()), 110);
    if (contrastBetween(covered_, open_) < kLeastContrast)
        covered_ = scaledBy(covered_, 72);  // only their bevels differ

    for (int number = 1; number <= std::ssize(numbers_); ++number) {
        Color& ink = numbers_[number - 1] = open_;
        forEachPoint(middleOf(numberTile(number)), [&](engine::Point pixel) {
            if (contrastBetween(colorAt(pixel), open_) > contrastBetween(ink, open_)) ink = colorAt(pixel);
        });
    }
}

Color PuzzleInks::covered(puzzles::Colour colour, puzzles::Shade shade) const {
    constexpr auto kColours = std::to_array<Color>({{200, 84, 84},
                                                    {214, 150, 72},
                                                    {200, 188, 72},
                                                    {84, 168, 110},
                                                    {72, 168, 208},
                                                    {104, 96, 200},
                                                    {164, 108, 204},
                                                    {214, 126, 172},
                                                    {146, 150, 158}});
    const Color color = colour == puzzles::Colour::None ? covered_ : kColours[static_cast<std::size_t>(colour) - 1];
    return shade == puzzles::Shade::Dark ? scaledBy(color, 62) : color;
}

}  // namespace mines
