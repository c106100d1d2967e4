#include "game/minesweeper/puzzle/formats/tametsi_picture.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <tuple>

#include "engine/core/strings.hpp"
#include "game/minesweeper/puzzle/formats/level_parts.hpp"

namespace mines::puzzles {
namespace {

using engine::concat;
using engine::Point;

constexpr int kWidestInUnits = kWidestLevel * kCellUnits;

std::vector<double> coordinatesIn(const XmlElement& element) {
    constexpr int kLargest = 1'000'000'000;
    std::vector<double> numbers;
    for (const std::string_view word : listedIn(element.text)) {
        double number = 0;
        const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), number);
        if (error != std::errc{} || stop != word.data() + word.size() || std::isnan(number) ||
            std::abs(number) > kLargest) {
            refuseLine(element.line, concat(element.name, " has ", engine::inQuotes(word, 20),
                                            ", which is no number from -", kLargest, " to ", kLargest));
        }
        numbers.push_back(number);
    }
    return numbers;
}

std::pair<double, double> placeIn(const XmlElement& element) {
    const std::vector<double> numbers = coordinatesIn(element);
    if (numbers.size() != 2) refuseLine(element.line, element.name + " must be two numbers, x,y");
    return {numbers[0], numbers[1]};
}

std::vector<double> cornersIn(const XmlElement& points) {
    std::vector<double> xy = coordinatesIn(points);
    if (xy.size() % 2 != 0 || xy.size() < 6) refuseLine(points.line, "POINTS must be three or more pairs of numbers");
    checkAtMost(points.line, xy.size() / 2, PuzzleCell::kMostCorners, "corners to a cell");
    return xy;
}

double areaWithin(const std::vector<double>& xy) {
    double twice = 0;
    for (std::size_t i = 0; i < xy.size(); i += 2)
        twice += xy[i] * xy[(i + 3) % xy.size()] - xy[i + 1] * xy[(i + 2) % xy.size()];
    return std::abs(twice) / 2;
}

bool crossesItself(const Polygon& shape) {
    const auto straddles = [&](std::size_t edge, std::size_t other) {
        const Point along = shape[(other + 1) % shape.size()] - shape[other];
        const std::int64_t from = crossProduct(along, shape[edge] - shape[other]);
        const std::int64_t to = crossProduct(along, shape[(edge + 1) % shape.size()] - shape[other]);
        return std::min(from, to) < 0 && std::max(from, to) > 0;
    };
    for (std::size_t a = 0; a < shape.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (straddles(a, b) && straddles(b, a)) return true;
        }
    }
    return false;
}

/// Clockwise, and with no corner twice in a row.
Polygon soundShape(Polygon shape, std::size_t line) {
    constexpr int kLeastArea = kCellUnits * kCellUnits / 100;
    shape.erase(std::unique(shape.begin(), shape.end()), shape.end());
    if (shape.size() > 1 && shape.front() == shape.back()) shape.pop_back();
    if (crossesItself(shape)) refuseLine(line, "the cell's outline crosses itself");
    if (twiceAreaOf(shape) < 0) std::ranges::reverse(shape);
    if (twiceAreaOf(shape) / 2 < kLeastArea) refuseLine(line, "the cell has under a hundredth of the mean cell's area");
    return shape;
}

[[noreturn]] void refuseAsTooWide(std::size_t line) {
    refuseLine(line, concat("the level is more than ", kWidestLevel, " cells wide or high"));
}

}  // namespace

TametsiPicture::TametsiPicture(std::span<const XmlElement* const> nodes) {
    std::vector<std::vector<double>> outlines;
    double area = 0;
    for (const XmlElement* node : nodes)
        area += areaWithin(outlines.emplace_back(cornersIn(node->require("POLY").require("POINTS"))));
    if (!std::isnormal(area)) refuseLine(nodes[0]->line, "the cells have no area");
    scale_ = kCellUnits / std::sqrt(area / static_cast<double>(nodes.size()));
    std::tie(originX_, originY_) = placeIn(nodes[0]->require("POS"));

    for (std::size_t cell = 0; cell < nodes.size(); ++cell) {
        // The place and the corners are rounded apart, so that equal outlines stay equal.
        const std::size_t line = nodes[cell]->line;
        const Point place = addPlace(nodes[cell]->require("POS"));
        Polygon corners;
        for (std::size_t i = 0; i < outlines[cell].size(); i += 2) {
            corners.push_back(place + inUnits(outlines[cell][i], outlines[cell][i + 1], line));
            include(corners.back(), line);
        }
        Polygon shape = soundShape(std::move(corners), line);
        if (std::ranges::find(shapes_, shape) != shapes_.end()) refuseLine(line, "the cell lies exactly on another");
        shapes_.push_back(std::move(shape));
    }
}

Point TametsiPicture::addPlace(const XmlElement& element) {
    const auto [x, y] = placeIn(element);
    const Point place = inUnits(x - originX_, y - originY_, element.line);
    include(place, element.line);
    return place;
}

Point TametsiPicture::inUnits(double x, double y, std::size_t line) const {
    if (std::max(std::abs(x), std::abs(y)) * scale_ > kWidestInUnits) refuseAsTooWide(line);
    return {static_cast<int>(std::lround(x * scale_)), static_cast<int>(std::lround(y * scale_))};
}

void TametsiPicture::include(Point point, std::size_t line) {
    bounds_ = bounds_.united(engine::Rect::of(point, {1, 1}));
    if (std::max(bounds_.w, bounds_.h) - 1 > kWidestInUnits) refuseAsTooWide(line);
}

std::vector<std::string_view> listedIn(std::string_view text) {
    constexpr std::string_view kBetween = ", \t\r\n";
    std::vector<std::string_view> words;
    for (std::size_t at = text.find_first_not_of(kBetween); at != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(kBetween, at);
        words.push_back(text.substr(at, end - at));
        at = text.find_first_not_of(kBetween, end);
    }
    return words;
}

}  // namespace mines::puzzles
