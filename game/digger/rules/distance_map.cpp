#include "game/digger/rules/distance_map.hpp"

namespace digger {

DistanceMap::DistanceMap(const engine::Grid<Tile>& tiles)
    : stride_(tiles.size().w + 2), blank_(stride_ * (tiles.size().h + 2), kBlocked), queue_(blank_.size()) {
    forEachPoint(tiles.size(), [&](Cell cell) {
        if (tiles[cell].ground == Ground::Floor) open(cell);
    });
}

void DistanceMap::spread(Cell source, std::optional<Cell> shut) {
    source_ = source;
    marks_ = blank_;
    if (shut) marks_[indexOf(*shut)] = kBlocked;

    std::uint16_t* const marks = marks_.data();
    int* tail = queue_.data();
    marks[*tail++ = indexOf(source)] = 1;
    const int stride = stride_;
    std::uint16_t further = 2;
    for (const int* head = queue_.data(); head != tail; ++further) {
        for (const int* const end = tail; head != end; ++head) {
            // All loads before any store, and no branch: in a maze the processor would guess wrong half the time.
            const std::array next{*head - 1, *head + 1, *head - stride, *head + stride};
            const std::array found{marks[next[0]], marks[next[1]], marks[next[2]], marks[next[3]]};
            for (std::size_t side = 0; side < next.size(); ++side) {
                *tail = next[side];
                tail += found[side] == kUnreached ? 1 : 0;
                marks[next[side]] = std::min(found[side], further);
            }
        }
    }
}

std::optional<Cell> DistanceMap::stepFrom(Cell cell) const {
    const auto here = distance(cell);
    std::optional<Cell> best;
    for (const Direction direction : kDirections) {
        const Cell next = cell + toward(direction);
        if (!here || distance(next) != *here - 1) continue;
        if (!best || squaredDistance(next, source_) < squaredDistance(*best, source_)) best = next;
    }
    return best;
}

}  // namespace digger
