#pragma once

#include "game/minesweeper/solver/counting/frontier.hpp"

namespace mines {

/// Every way to fill a frontier's boxes, as paths through a graph with a layer for each box. Partial fillings that
/// leave the same needs at the half-finished clues share a node, so the graph's size follows the frontier's width
/// rather than its length.
class ArrangementGraph {
public:
    /// The limits that bound the memory and time of an exact count.
    static constexpr int kMostEdges = 2'000'000;
    static constexpr int kMostWeights = 2'000'000;

    enum class Status { Complete, Impossible, TooLarge };

    /// Has a weight for each number of mines, from `least` to `most`, that paths to it have placed in its stretch.
    struct Node {
        int least = 0;
        int most = 0;
        int firstWeight = 0;

        int width() const { return most - least + 1; }
    };

    struct Edge {
        int from = 0;
        int to = 0;
        int mines = 0;  ///< put in the layer's box
    };

    /// The ends of a stretch's paths.
    struct Ends {
        int source = 0;
        int sink = 0;
    };

    Status build(const Knowledge& knowledge, std::span<const Square> clues, const Frontier& frontier);

    const Node& node(int index) const { return nodes_[index]; }
    /// For the box at this place in the frontier's order.
    std::span<const Edge> edges(int layer) const {
        return {edges_.data() + layers_[layer], edges_.data() + layers_[layer + 1]};
    }
    Ends ends(int stretch) const { return ends_[stretch]; }
    int weightCount() const { return weightCount_; }
    /// After Impossible: a clue that could not be satisfied along with the others.
    Square culprit() const { return culprit_; }

private:
    /// What each half-finished clue still needs, in a slot of four bits.
    using Needs = std::array<std::uint64_t, 2>;

    struct ClueState {
        int slot = -1;
        int cellsLeft = 0;
    };

    Status addLayer(const Frontier::Box& box, const Knowledge& knowledge, std::span<const Square> clues);
    void link(int from, int mines, const Needs& needs);
    void growTable();

    std::vector<Node> nodes_;
    std::vector<Edge> edges_;
    std::vector<int> layers_;
    std::vector<Ends> ends_;
    int weightCount_ = 0;
    Square culprit_ = 0;

    std::vector<ClueState> clueStates_;
    std::uint32_t freeSlots_ = 0;  ///< a bit for each place in Needs, so at most 32 clues can be half finished
    std::vector<Needs> current_;   ///< of the nodes that the layer being built starts from
    std::vector<Needs> next_;      ///< and of those that it leads to, which are the last of nodes_
    std::vector<int> table_;       ///< hash table of indices into next_, once that is long
};

}  // namespace mines
