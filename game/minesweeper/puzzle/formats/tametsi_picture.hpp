#pragma once

#include <span>
#include <vector>

#include "game/minesweeper/puzzle/formats/xml.hpp"
#include "game/minesweeper/puzzle/grids/polygon.hpp"

namespace mines::puzzles {

/// The shapes of a Tametsi level, which may have any scale, in our units. All of it throws std::invalid_argument.
class TametsiPicture {
public:
    /// There is at least one NODE.
    explicit TametsiPicture(std::span<const XmlElement* const> nodes);

    const Polygon& shape(std::size_t cell) const { return shapes_[cell]; }
    /// Of an element that holds x,y. The picture grows to hold it.
    engine::Point addPlace(const XmlElement& element);

private:
    engine::Point inUnits(double x, double y, std::size_t line) const;
    void include(engine::Point point, std::size_t line);

    double scale_ = 1;
    double originX_ = 0;
    double originY_ = 0;
    engine::Rect bounds_;
    std::vector<Polygon> shapes_;
};

/// The words between commas or spaces.
std::vector<std::string_view> listedIn(std::string_view text);

}  // namespace mines::puzzles
