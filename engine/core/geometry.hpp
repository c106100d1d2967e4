#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <initializer_list>
#include <span>

namespace engine {

struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, int n) { return {a.x * n, a.y * n}; }
};

constexpr int squaredDistance(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/// How many moves a chess king needs from `a` to `b`.
inline int kingDistance(Point a, Point b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

struct Size {
    int w = 0;
    int h = 0;

    constexpr int area() const { return w * h; }
    constexpr bool contains(Point p) const { return p.x >= 0 && p.y >= 0 && p.x < w && p.y < h; }
    friend constexpr bool operator==(Size, Size) = default;
};

/// Holds its top and left edges, but not its right and bottom ones.
struct Rect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    static constexpr Rect of(Point origin, Size size) { return {origin.x, origin.y, size.w, size.h}; }

    constexpr int right() const { return x + w; }
    constexpr int bottom() const { return y + h; }
    constexpr Point origin() const { return {x, y}; }
    constexpr Size size() const { return {w, h}; }
    constexpr Point centre() const { return {x + w / 2, y + h / 2}; }
    constexpr bool empty() const { return w <= 0 || h <= 0; }
    constexpr bool contains(Point p) const { return size().contains(p - origin()); }
    constexpr Rect inset(int dx, int dy) const { return {x + dx, y + dy, w - 2 * dx, h - 2 * dy}; }
    constexpr Rect inset(int d) const { return inset(d, d); }
    constexpr Rect centred(Size s) const { return {x + (w - s.w) / 2, y + (h - s.h) / 2, s.w, s.h}; }

    constexpr Rect intersection(Rect o) const {
        const int left = std::max(x, o.x);
        const int top = std::max(y, o.y);
        return {left, top, std::min(right(), o.right()) - left, std::min(bottom(), o.bottom()) - top};
    }

    /// The smallest rectangle that holds both.
    constexpr Rect united(Rect o) const {
        if (empty() || o.empty()) return empty() ? o : *this;
        const int left = std::min(x, o.x);
        const int top = std::min(y, o.y);
        return {left, top, std::max(right(), o.right()) - left, std::max(bottom(), o.bottom()) - top};
    }

    // Layout by cutting: each removes a strip from one side and returns it.
    constexpr Rect cutLeft(int n) {
        x += n;
        w -= n;
        return {x - n, y, n, h};
    }
    constexpr Rect cutRight(int n) {
        w -= n;
        return {right(), y, n, h};
    }
    constexpr Rect cutTop(int n) {
        y += n;
        h -= n;
        return {x, y - n, w, n};
    }
    constexpr Rect cutBottom(int n) {
        h -= n;
        return {x, bottom(), w, n};
    }

    friend constexpr bool operator==(Rect, Rect) = default;
};

inline double distanceToSegment(Point point, Point from, Point to) {
    const Point along = to - from;
    const Point offset = point - from;
    const double length = std::max(1.0, 1.0 * along.x * along.x + 1.0 * along.y * along.y);
    const double part = std::clamp((1.0 * offset.x * along.x + 1.0 * offset.y * along.y) / length, 0.0, 1.0);
    const double across = offset.x - part * along.x;
    const double down = offset.y - part * along.y;
    return std::sqrt(across * across + down * down);
}

/// A ray from a point inside crosses an odd number of edges.
constexpr bool polygonHolds(std::span<const Point> corners, Point point) {
    bool isInside = false;
    for (std::size_t edge = 0; edge < corners.size(); ++edge) {
        const Point from = corners[edge] - point;
        const Point to = corners[(edge + 1) % corners.size()] - point;
        const bool turnsRight = std::int64_t{from.x} * to.y > std::int64_t{from.y} * to.x;
        if ((from.y > 0) != (to.y > 0) && turnsRight == (to.y > 0)) isInside = !isInside;
    }
    return isInside;
}

template <class Visit>
constexpr void forEachPoint(Rect area, Visit visit) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) visit(Point{x, y});
    }
}

/// Row by row, from the top left.
template <class Visit>
constexpr void forEachPoint(Size size, Visit visit) {
    forEachPoint(Rect::of({}, size), visit);
}

}  // namespace engine
