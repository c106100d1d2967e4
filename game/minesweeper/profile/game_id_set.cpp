#include "game/minesweeper/profile/game_id_set.hpp"

#include <algorithm>

namespace mines {

bool GameIdSet::insert(GameId id) {
    constexpr std::size_t kBatchSize = 512;
    if (contains(id)) return false;
    batch_.insert(id);
    if (batch_.size() == kBatchSize) {
        const auto added = sorted_.insert(sorted_.end(), batch_.begin(), batch_.end());
        std::inplace_merge(sorted_.begin(), added, sorted_.end());
        batch_.clear();
    }
    return true;
}

bool GameIdSet::contains(GameId id) const {
    return batch_.contains(id) || std::binary_search(sorted_.begin(), sorted_.end(), id);
}

}  // namespace mines
