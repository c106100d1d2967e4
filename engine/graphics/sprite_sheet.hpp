#pragma once

#include <string>
#include <string_view>

#include "engine/graphics/sdl.hpp"

namespace engine {

/// An SVG or PNG picture that is a grid of square sprites, numbered row by row.
class SpriteSheet {
public:
    /// `file` is the contents of the picture's file; `grid` its columns and rows.
    SpriteSheet(std::string file, Size grid);

    Size grid() const { return grid_; }
    /// The same for sheets with the same contents.
    std::size_t id() const { return id_; }
    /// Where sprite `index` lies in the result of rasterise(side).
    Rect place(int index, int side) const { return {index % grid_.w * side, index / grid_.w * side, side, side}; }

    /// The whole sheet with sprites of exactly `side` pixels. Throws std::runtime_error if the file is no picture.
    SurfaceHandle rasterise(int side) const;
    /// The same, but also throws if the picture hasn't the shape of the grid. Use it once on a file from a user.
    SurfaceHandle rasteriseChecked(int side) const;

private:
    enum class Shape { Trust, Check };

    SurfaceHandle rasterise(int side, Shape shape) const;
    void checkShape(const SDL_Surface& image) const;
    SurfaceHandle rasteriseSvg(int side, Shape shape) const;
    SurfaceHandle scalePng(int side) const;

    std::string file_;
    Size grid_;
    std::size_t id_;
};

}  // namespace engine
