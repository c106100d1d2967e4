#include "game/minesweeper/view/screens/game/segments.hpp"

#include <algorithm>
#include <array>

namespace mines {
namespace {

using engine::Rect;

constexpr engine::Color kLit{0xff, 0x1a, 0x10};
constexpr engine::Color kUnlit{0x26, 0x00, 0x00};

bool isNarrow(char letter) {
    return letter != '-' && (letter < '0' || letter > '9');
}

/// The segments are a to f clockwise from the top, and g in the middle.
std::string_view segmentsOf(char letter) {
    constexpr std::array<std::string_view, 10> kDigits{"abcdef", "bc",     "abdeg", "abcdg",   "bcfg",
                                                       "acdfg",  "acdefg", "abc",   "abcdefg", "abcdfg"};
    return letter == '-' ? "g" : kDigits.at(letter - '0');
}

void drawDigit(engine::Canvas& canvas, Rect box, int thick, char letter) {
    const int middle = box.y + (box.h - thick) / 2;
    const int across = box.w - 2 * thick;
    const int upper = middle - box.y - thick;
    const int lower = box.bottom() - middle - 2 * thick;
    const std::array<Rect, 7> segments{{{box.x + thick, box.y, across, thick},
                                        {box.right() - thick, box.y + thick, thick, upper},
                                        {box.right() - thick, middle + thick, thick, lower},
                                        {box.x + thick, box.bottom() - thick, across, thick},
                                        {box.x, middle + thick, thick, lower},
                                        {box.x, box.y + thick, thick, upper},
                                        {box.x + thick, middle, across, thick}}};
    char name = 'a';
    for (const Rect segment : segments)
        canvas.fill(segment, segmentsOf(letter).find(name++) != std::string_view::npos ? kLit : kUnlit);
}

}  // namespace

void drawSegments(engine::Canvas& canvas, Rect area, std::string_view text) {
    canvas.fill(area, {0, 0, 0});
    area = area.inset(area.h / 9);
    // In fifths of a digit's pitch.
    int fifths = 0;
    for (const char letter : text) fifths += isNarrow(letter) ? 2 : 5;
    const int pitch = std::min(area.h * 3 / 4, 5 * area.w / std::max(1, fifths));
    const int thick = std::max(1, (pitch + 2) / 6);
    area = area.cutRight(pitch * fifths / 5);
    for (const char letter : text) {
        Rect box = area.cutLeft(isNarrow(letter) ? pitch * 2 / 5 : pitch);
        box.cutLeft(thick);
        if (!isNarrow(letter)) drawDigit(canvas, box, thick, letter);
        if (isNarrow(letter) && letter != ':') canvas.fill({box.x, box.bottom() - thick, thick, thick}, kLit);
        if (letter != ':') continue;
        for (const int third : {1, 2}) canvas.fill({box.x, box.y + box.h * third / 3 - thick / 2, thick, thick}, kLit);
    }
}

}  // namespace mines
