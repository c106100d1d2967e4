#pragma once

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

#include "engine/core/lists.hpp"
#include "game/minesweeper/solver/counting/counter.hpp"

namespace mines {

/// As few of `kept` as still `suffice`, which all of them do. It drops the farthest from `centre` first, in ever
/// smaller handfuls, for as long as `counter` has effort left.
template <class Suffice>
std::vector<Square> fewestClues(std::vector<Square> kept, const Knowledge& knowledge, Square centre,
                                const Counter& counter, Suffice suffice) {
    const auto hasEffortLeft = [&] { return counter.effort() < Counter::kMostWork; };
    const auto distance = [&](Square clue) { return kingDistance(knowledge.cellOf(clue), knowledge.cellOf(centre)); };
    engine::sortBy(kept, distance);
    std::size_t nearest = 4;
    while (nearest < kept.size() && hasEffortLeft() && !suffice(std::span(kept).first(nearest))) nearest *= 2;
    if (hasEffortLeft()) kept.resize(std::min(nearest, kept.size()));
    for (std::size_t handful = std::bit_floor(kept.size()); handful > 0; handful /= 2) {
        for (std::size_t end = kept.size(); end >= handful && hasEffortLeft(); end -= handful) {
            std::vector<Square> fewer(kept.begin(), kept.begin() + static_cast<std::ptrdiff_t>(end - handful));
            fewer.insert(fewer.end(), kept.begin() + static_cast<std::ptrdiff_t>(end), kept.end());
            if (suffice(fewer)) kept = std::move(fewer);
        }
    }
    return kept;
}

}  // namespace mines
