#include "game/common/ui/grid_layout.hpp"

namespace common {

std::vector<engine::Rect> gridOf(engine::Rect area, engine::Size cells, int gap) {
    const auto edge = [gap](int length, int count, int index) { return (length + gap) * index / count; };
    std::vector<engine::Rect> all;
    forEachPoint(cells, [&](engine::Point cell) {
        const engine::Point from{edge(area.w, cells.w, cell.x), edge(area.h, cells.h, cell.y)};
        const engine::Point to{edge(area.w, cells.w, cell.x + 1) - gap, edge(area.h, cells.h, cell.y + 1) - gap};
        all.push_back(engine::Rect::of(area.origin() + from, {to.x - from.x, to.y - from.y}));
    });
    return all;
}

}  // namespace common
