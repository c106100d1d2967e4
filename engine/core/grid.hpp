#pragma once

#include <cassert>
#include <span>
#include <vector>

#include "engine/core/geometry.hpp"

namespace engine {

/// A rectangle of values, stored row by row.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size) : Grid(size, T{}) {}
    Grid(Size size, const T& value) : size_(size), values_(size.area(), value) {}

    Size size() const { return size_; }
    T& operator[](Point p) { return values_[indexOf(p)]; }
    const T& operator[](Point p) const { return values_[indexOf(p)]; }
    std::span<T> values() { return values_; }
    std::span<const T> values() const { return values_; }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    int indexOf(Point p) const {
        assert(size_.contains(p));
        return p.y * size_.w + p.x;
    }

    Size size_;
    std::vector<T> values_;
};

}  // namespace engine
