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

std::optional<int> nextToward(engine::Point direction, engine::Rect from, const std::vector<engine::Rect>& areas) {
    const auto gapBetween = [](int start, int end, int otherStart, int otherEnd) {
        return std::max(otherStart - end, start - otherEnd);
    };
    std::optional<int> next;
    std::optional<std::pair<int, int>> nearest;
    for (int index = 0; index < std::ssize(areas); ++index) {
        const engine::Rect to = areas[index];
        const engine::Point way = to.centre() - from.centre();
        const int across = gapBetween(from.x, from.right(), to.x, to.right());
        const int down = gapBetween(from.y, from.bottom(), to.y, to.bottom());
        const int ahead = direction.x != 0 ? across : down;
        const int aside = direction.x != 0 ? down : across;
        if (ahead < 0 || way.x * direction.x + way.y * direction.y <= 0) continue;
        const std::pair cost{ahead + (aside < 0 ? 0 : 3 * aside + from.h), squaredDistance(way, {})};
        if (nearest && cost >= *nearest) continue;
        nearest = cost;
        next = index;
    }
    return next;
}

}  // namespace common
