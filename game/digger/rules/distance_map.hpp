#pragma once

#include <cstdint>
#include <optional>

#include "game/digger/rules/level.hpp"

namespace digger {

/// How many steps a monster needs from each cell to the digger. One search serves every hunter.
class DistanceMap {
public:
    explicit DistanceMap(const engine::Grid<Tile>& tiles);

    /// A stone was eaten.
    void open(Cell cell) { blank_[indexOf(cell)] = kUnreached; }

    /// Searches from `source`, treating `shut` as a wall.
    void spread(Cell source, std::optional<Cell> shut = std::nullopt);

    Cell source() const { return source_; }

    /// Nothing if there is no way. `cell` may lie just off the map.
    std::optional<int> distance(Cell cell) const {
        const std::uint16_t mark = marks_[indexOf(cell)];
        return mark == kBlocked || mark == kUnreached ? std::nullopt : std::optional(mark - 1);
    }

    /// The first step of a shortest way from `cell`; of several, the one that points most nearly at the source.
    std::optional<Cell> stepFrom(Cell cell) const;

private:
    static constexpr std::uint16_t kBlocked = 0;
    static constexpr std::uint16_t kUnreached = 0xffff;

    int indexOf(Cell cell) const { return (cell.y + 1) * stride_ + cell.x + 1; }

    int stride_;                        ///< the map has a blocked border, which saves the search its bounds checks
    std::vector<std::uint16_t> blank_;  ///< the marks before a search
    std::vector<std::uint16_t> marks_;  ///< the distance plus one
    std::vector<int> queue_;
    Cell source_;
};

}  // namespace digger
