#pragma once

#include "game/common/ui/menu_item.hpp"

namespace common {

/// The part of a long list that a page shows.
class ListWindow {
public:
    /// Call it each time the page is laid out.
    void fit(std::size_t count, int rowsInView) {
        count_ = static_cast<int>(count);
        rows_ = std::max(1, rowsInView);
        moveTo(first_);
    }
    void moveTo(int first) { first_ = std::clamp(first, 0, std::max(0, count_ - rows_)); }

    int first() const { return first_; }
    int end() const { return std::min(count_, first_ + rows_); }
    int rowsInView() const { return rows_; }
    int pages() const { return std::max(1, (count_ + rows_ - 1) / rows_); }
    /// Counted from 1.
    int page() const { return (first_ + rows_ - 1) / rows_ + 1; }

    /// For touch, and for going far.
    MenuItem pageItem();

private:
    int count_ = 0;
    int rows_ = 1;
    int first_ = 0;
};

}  // namespace common
