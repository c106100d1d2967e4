#include "game/minesweeper/solver/counting/frontier.hpp"

namespace mines {

void Frontier::build(const Knowledge& knowledge, std::span<const Square> clues) {
    makeBoxes(knowledge, clues);
    clues_.assign(clues.size(), {});
    for (int box = 0; box < std::ssize(boxes_); ++box) {
        for (const int clue : boxes_[box].touched()) {
            clues_[clue].boxes[clues_[clue].count++] = box;
            ++clues_[clue].waiting;
        }
    }
    order_.clear();
    stretches_.clear();
    placed_.assign(boxes_.size(), 0);
    for (int clue = 0; clue < std::ssize(clues_); ++clue) {
        if (clues_[clue].waiting > 0) orderStretch(clue, knowledge, clues);
    }
}

void Frontier::makeBoxes(const Knowledge& knowledge, std::span<const Square> clues) {
    for (const Box& box : boxes_) {
        for (const Square square : box.squares()) boxOf_[square] = -1;
    }
    boxOf_.resize(knowledge.squareCount(), -1);
    boxes_.clear();

    // First a box for each cell.
    for (int clue = 0; clue < std::ssize(clues); ++clue) {
        knowledge.forEach(clues[clue], knowledge.unknownAround(clues[clue]), [&](Square square) {
            if (boxOf_[square] < 0) {
                boxOf_[square] = static_cast<int>(boxes_.size());
                boxes_.push_back({{square}, {}, 1});
            }
            Box& box = boxes_[boxOf_[square]];
            box.clues[box.clueCount++] = clue;
        });
    }
    cellCount_ = static_cast<int>(boxes_.size());

    // Equal boxes have the same first clue, and so were made in one run.
    int kept = 0;
    for (int made = 0; made < cellCount_; ++made) {
        const Box& box = boxes_[made];
        int twin = kept - 1;
        const auto inRun = [&] { return twin >= 0 && boxes_[twin].clues[0] == box.clues[0]; };
        while (inRun() && boxes_[twin].clues != box.clues) --twin;
        if (inRun()) {
            boxOf_[box.cells[0]] = twin;
            boxes_[twin].cells[boxes_[twin].cellCount++] = box.cells[0];
        } else {
            boxOf_[box.cells[0]] = kept;
            boxes_[kept++] = box;
        }
    }
    boxes_.resize(kept);
}

/// Orders the boxes connected to `clue`, always finishing next the begun clue of the lowest rank, and of equals the
/// latest. Returns a rough measure of what counting in that order will cost.
template <class Rank>
double Frontier::orderFrom(int clue, Rank rank) {
    double cost = 0;
    unfinished_.clear();
    while (true) {
        for (const int box : std::span(clues_[clue].boxes).first(clues_[clue].count)) {
            if (placed_[box] != 0) continue;
            placed_[box] = 1;
            order_.push_back(box);
            for (const int touched : boxes_[box].touched()) {
                if (clues_[touched].waiting-- == clues_[touched].count) unfinished_.push_back(touched);
            }
        }
        std::erase_if(unfinished_, [this](int each) { return clues_[each].waiting == 0; });
        if (unfinished_.empty()) return cost;
        cost += static_cast<double>(std::uint64_t{1} << std::min<std::size_t>(unfinished_.size(), 60));
        clue = *std::min_element(unfinished_.rbegin(), unfinished_.rend(),
                                 [&](int a, int b) { return rank(a) < rank(b); });
    }
}

void Frontier::unorder(int first) {
    for (; std::ssize(order_) > first; order_.pop_back()) {
        placed_[order_.back()] = 0;
        for (const int touched : boxes_[order_.back()].touched()) ++clues_[touched].waiting;
    }
}

void Frontier::orderStretch(int clue, const Knowledge& knowledge, std::span<const Square> clues) {
    constexpr double kCheap = 4096;
    const int first = static_cast<int>(order_.size());
    // Finishing whatever is nearest to finished follows one branch to its end, which suits the lines that play leaves.
    const double followed = orderFrom(clue, [this](int each) { return clues_[each].waiting; });
    stretches_.push_back({first, static_cast<int>(order_.size())});
    if (followed < kCheap) return;

    // Numbers scattered over an area do better with a straight sweep, in one direction or another.
    std::vector<int> best(order_.begin() + first, order_.end());
    double bestCost = followed;
    for (const engine::Point weights : {engine::Point{1, 256}, {256, 1}, {257, 256}, {257, -256}}) {
        const auto rank = [&](int each) {
            const Cell cell = knowledge.cellOf(clues[each]);
            return cell.x * weights.x + cell.y * weights.y;
        };
        for (const int box : best) {
            for (const int touched : boxes_[box].touched()) clue = rank(touched) < rank(clue) ? touched : clue;
        }
        unorder(first);
        if (const double cost = orderFrom(clue, rank); cost < bestCost) {
            bestCost = cost;
            best.assign(order_.begin() + first, order_.end());
        }
    }
    std::copy(best.begin(), best.end(), order_.begin() + first);
}

}  // namespace mines
