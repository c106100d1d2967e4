#include "engine/core/lists.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace engine {

std::vector<int> sortedIndices(int count, const Callback<bool(int, int)>& before) {
    std::vector<int> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    std::stable_sort(indices.begin(), indices.end(), std::cref(before));
    return indices;
}

}  // namespace engine
