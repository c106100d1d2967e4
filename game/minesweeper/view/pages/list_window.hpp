#pragma once

#include <algorithm>

#include "engine/graphics/canvas.hpp"
#include "game/common/ui/menu_items.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {

/// The ground for a list's rows, which shows where there are none.
inline void drawRuledLines(engine::Canvas& canvas, const common::Style& style, std::span<const engine::Rect> rows) {
    for (const engine::Rect row : rows) canvas.fillRounded(row, style.scale(8), style.palette.panel.faded(0.45F));
}

/// The part of a long list that a page shows.
class ListWindow {
public:
    /// Call it each time the page is built.
    void fit(std::size_t count, int rowsInView) {
        count_ = static_cast<int>(count);
        rows_ = std::max(1, rowsInView);
        moveTo(first_);
    }
    void moveTo(int first) { first_ = std::clamp(first, 0, std::max(0, count_ - rows_)); }

    int first() const { return first_; }
    int end() const { return std::min(count_, first_ + rows_); }

    /// For touch, and for going far. Like what it adds to `page`, it refers to this object.
    common::MenuItem pageItem() {
        const int pages = std::max(1, (count_ + rows_ - 1) / rows_);
        if (pages == 1) return common::buttonItem(tr("All on one page"), nullptr);
        return {tr("Page"), "", common::NumberControl{(first_ + rows_ - 1) / rows_ + 1, 1, pages, [this](int page) {
                                                          moveTo((page - 1) * rows_);
                                                      }}};
    }
    void addScrollingTo(common::MenuPage& page) {
        page.scroll = [this](int rows) { moveTo(first_ + rows); };
        page.rowsInView = rows_;
    }

private:
    int count_ = 0;
    int rows_ = 1;
    int first_ = 0;
};

}  // namespace mines
