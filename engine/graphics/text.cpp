#include "engine/graphics/text.hpp"

#include "engine/core/line_breaks.hpp"
#include "engine/core/strings.hpp"
#include "engine/graphics/picture_cache.hpp"

namespace engine {
namespace {

constexpr int kSmallestFont = 6;

/// What is cached as one picture: a space, a digit, an ideograph, or a run of other characters.
std::string_view firstWord(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size()) {
        const Character next = firstCharacter(text.substr(length));
        const bool standsAlone = next.code == ' ' || (next.code >= '0' && next.code <= '9') || isIdeographic(next.code);
        if (standsAlone) return length == 0 ? next.bytes : text.substr(0, length);
        length += next.bytes.size();
    }
    return text;
}

/// Calls `place(word, x)` for each word and digit of `text`. Returns the width of it all.
template <class Place>
int layOutWords(Canvas& canvas, std::string_view text, const TextStyle& style, Place place) {
    int x = 0;
    while (!text.empty()) {
        const std::string_view word = firstWord(text);
        place(word, x);
        x += canvas.pictures().wordWidth(word, {style.size, style.weight});
        text.remove_prefix(word.size());
    }
    return x;
}

int lineHeight(const TextStyle& style) {
    return style.size * 13 / 10;
}

int smallestSize(const TextStyle& style) {
    return std::max(kSmallestFont, style.size * 7 / 10);
}

std::string shortened(Canvas& canvas, std::string_view text, int width, const TextStyle& style) {
    while (!text.empty() && textWidth(canvas, concat(text, "…"), style) > width)
        text = text.substr(0, startOfCharacter(text, text.size() - 1));
    return concat(text, "…");
}

std::vector<std::string_view> wrapped(Canvas& canvas, std::string_view text, int width, const TextStyle& style) {
    std::vector<std::string_view> lines;
    const int space = textWidth(canvas, " ", style);
    for (const std::string_view paragraph : split(text, '\n')) {
        int used = 0;
        for (const std::string_view word : unbreakablePieces(paragraph)) {
            const int needed = textWidth(canvas, word, style);
            if (word.begin() != paragraph.begin() && word.begin() != lines.back().end()) used += space;
            if (word.begin() == paragraph.begin() || used + needed > width) {
                lines.push_back(word);
                used = 0;
            } else {
                lines.back() = {lines.back().begin(), word.end()};
            }
            used += needed;
        }
    }
    return lines;
}

int grownSize(const Canvas& canvas, const TextStyle& style, Rect box) {
    return std::max(style.size, std::min(style.size * (100 + canvas.textGrowth()) / 100, box.h * 9 / 10));
}

void drawLine(Canvas& canvas, std::string_view text, Rect box, TextStyle style, int smallest) {
    int width = textWidth(canvas, text, style);
    while (width > box.w && style.size > smallest) {
        --style.size;
        width = textWidth(canvas, text, style);
    }
    std::string cut;
    if (width > box.w) {
        canvas.noteCutText(text);
        cut = shortened(canvas, text, box.w, style);
        text = cut;
        width = textWidth(canvas, text, style);
    }

    Point pen{box.x, box.centre().y};
    if (style.align != Align::Left) pen.x += (box.w - width) / (style.align == Align::Centre ? 2 : 1);
    layOutWords(canvas, text, style, [&](std::string_view word, int x) {
        const auto [region, offset] = canvas.pictures().word(word, {style.size, style.weight});
        canvas.picture(region, pen + offset + Point{x, 0}, style.color);
    });
}

}  // namespace

int textWidth(Canvas& canvas, std::string_view text, const TextStyle& style) {
    return layOutWords(canvas, text, style, [](std::string_view, int) {});
}

void drawText(Canvas& canvas, std::string_view text, Rect box, TextStyle style) {
    canvas.mention(text);
    if (box.empty() || style.size < 1) return;
    const int smallest = smallestSize(style);
    style.size = grownSize(canvas, style, box);
    drawLine(canvas, text, box, style, smallest);
}

void drawParagraph(Canvas& canvas, std::string_view text, Rect box, TextStyle style) {
    canvas.mention(text);
    if (box.empty() || style.size < 1) return;
    const int asked = style.size;
    const int smallest = smallestSize(style);
    style.size = grownSize(canvas, style, box);
    auto lines = wrapped(canvas, text, box.w, style);
    const auto height = [&] { return static_cast<int>(lines.size()) * lineHeight(style); };
    while (height() > box.h && style.size > smallest) {
        --style.size;
        lines = wrapped(canvas, text, box.w, style);
    }
    while (height() > box.h && lines.size() > 1) {  // the last line takes the rest, and ends in "…"
        const std::string_view rest = lines.back();
        lines.pop_back();
        lines.back() = {lines.back().begin(), rest.end()};
    }
    Rect block = box.centred({box.w, height()});
    for (const std::string_view line : lines)
        drawLine(canvas, line, block.cutTop(lineHeight(style)), style, smallestSize({std::min(style.size, asked)}));
}

}  // namespace engine
