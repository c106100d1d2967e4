#include "game/minesweeper/solver/counting/arrangement_graph.hpp"

namespace mines {
namespace {

/// Up to this many nodes in a layer, searching them one by one beats hashing.
constexpr std::size_t kFewNodes = 12;

template <class Needs>
int& tableEntry(std::vector<int>& table, const std::vector<Needs>& known, const Needs& needs) {
    auto at = static_cast<std::size_t>(engine::scramble(needs[0] + 0x9e3779b97f4a7c15 * needs[1]));
    for (;; ++at) {
        int& entry = table[at & (table.size() - 1)];
        if (entry < 0 || (known[entry][0] == needs[0] && known[entry][1] == needs[1])) return entry;
    }
}

}  // namespace

ArrangementGraph::Status ArrangementGraph::build(const Knowledge& knowledge, std::span<const Square> clues,
                                                 const Frontier& frontier) {
    nodes_.clear();
    edges_.clear();
    ends_.clear();
    layers_.assign(1, 0);
    weightCount_ = 0;
    freeSlots_ = 0xffffffff;
    clueStates_.clear();
    for (const Square clue : clues) clueStates_.push_back({-1, sizeOf(knowledge.unknownAround(clue))});

    for (const Frontier::Stretch stretch : frontier.stretches()) {
        const int source = static_cast<int>(nodes_.size());
        nodes_.push_back({0, 0, weightCount_++});
        current_.assign(1, {});
        for (int layer = stretch.first; layer < stretch.end; ++layer) {
            const Status status = addLayer(frontier.boxes()[frontier.order()[layer]], knowledge, clues);
            if (status != Status::Complete) return status;
        }
        ends_.push_back({source, static_cast<int>(nodes_.size()) - 1});  // with no needs left, one node remains
    }
    return Status::Complete;
}

ArrangementGraph::Status ArrangementGraph::addLayer(const Frontier::Box& box, const Knowledge& knowledge,
                                                    std::span<const Square> clues) {
    Needs fresh{};    // of the clues that this box is the first to touch
    Needs perMine{};  // what one mine in the box takes off
    std::array<ClueState, 8> touched;
    std::uint32_t freed = 0;
    for (int i = 0; i < box.clueCount; ++i) {
        ClueState& clue = clueStates_[box.clues[i]];
        if (clue.slot < 0) {
            if (freeSlots_ == 0) return Status::TooLarge;
            clue.slot = std::countr_zero(freeSlots_);
            freeSlots_ &= freeSlots_ - 1;
            fresh[clue.slot / 16] += static_cast<std::uint64_t>(knowledge.need(clues[box.clues[i]]))
                                     << clue.slot % 16 * 4;
        }
        perMine[clue.slot / 16] += std::uint64_t{1} << clue.slot % 16 * 4;
        clue.cellsLeft -= box.cellCount;
        if (clue.cellsLeft == 0) freed |= 1U << clue.slot;
        touched[i] = clue;
    }
    freeSlots_ |= freed;

    next_.clear();
    table_.clear();
    const int firstFrom = static_cast<int>(nodes_.size() - current_.size());
    for (int index = 0; index < std::ssize(current_); ++index) {
        const Needs needs{current_[index][0] + fresh[0], current_[index][1] + fresh[1]};
        int least = 0;
        int most = box.cellCount;
        for (const ClueState clue : std::span(touched).first(box.clueCount)) {
            const auto slot = static_cast<unsigned>(clue.slot);
            const int need = static_cast<int>(needs[slot / 16] >> slot % 16 * 4 & 15);
            least = std::max(least, need - clue.cellsLeft);
            most = std::min(most, need);
        }
        for (int mines = least; mines <= most; ++mines) {
            link(firstFrom + index, mines, {needs[0] - mines * perMine[0], needs[1] - mines * perMine[1]});
        }
        if (std::ssize(edges_) > kMostEdges) return Status::TooLarge;
    }
    if (next_.empty()) {
        culprit_ = clues[box.clues[0]];
        return Status::Impossible;
    }
    for (Node& node : std::span(nodes_).last(next_.size())) {
        node.firstWeight = weightCount_;
        weightCount_ += node.width();
        if (weightCount_ > kMostWeights) return Status::TooLarge;
    }
    layers_.push_back(static_cast<int>(edges_.size()));
    std::swap(current_, next_);
    return Status::Complete;
}

void ArrangementGraph::link(int from, int mines, const Needs& needs) {
    const int count = static_cast<int>(next_.size());
    int index = 0;
    if (next_.size() <= kFewNodes) {
        while (index < count && (next_[index][0] != needs[0] || next_[index][1] != needs[1])) ++index;
    } else {
        if (table_.size() < 2 * next_.size()) growTable();
        int& entry = tableEntry(table_, next_, needs);
        if (entry < 0) entry = count;
        index = entry;
    }

    const int to = static_cast<int>(nodes_.size()) - count + index;
    const int least = nodes_[from].least + mines;
    const int most = nodes_[from].most + mines;
    if (index == count) {
        next_.push_back(needs);
        nodes_.push_back({least, most});
    } else {
        nodes_[to].least = std::min(nodes_[to].least, least);
        nodes_[to].most = std::max(nodes_[to].most, most);
    }
    edges_.push_back({from, to, mines});
}

void ArrangementGraph::growTable() {
    table_.assign(std::bit_ceil(4 * next_.size() - 4), -1);
    for (int index = 0; index < std::ssize(next_); ++index) tableEntry(table_, next_, next_[index]) = index;
}

}  // namespace mines
