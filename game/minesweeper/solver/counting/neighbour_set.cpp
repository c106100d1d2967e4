#include "game/minesweeper/solver/counting/neighbour_set.hpp"

namespace mines::detail {

constinit const std::array<std::array<NeighbourSet, 256>, 24> kSeenFromHere = [] {
    std::array<std::array<NeighbourSet, 256>, 24> table{};
    for (std::size_t offset = 0; offset < kNearby.size(); ++offset) {
        for (unsigned theirs = 0; theirs < 8; ++theirs) {
            unsigned bit = 0;
            for (unsigned ours = 0; ours < 8; ++ours) {
                if (kNearby[offset] + kDirections[theirs] == kDirections[ours]) bit = 1U << ours;
            }
            for (unsigned rest = 0; rest < 1U << theirs; ++rest) {
                table[offset][rest | 1U << theirs] = static_cast<NeighbourSet>(table[offset][rest] | bit);
            }
        }
    }
    return table;
}();

}  // namespace mines::detail
