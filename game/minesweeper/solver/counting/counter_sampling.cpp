// Drawing one arrangement. The count has left, at each node, the number of ways to get there. So we walk from the end
// back to the start, and take each turning with a chance in proportion to the ways that lead to it. Every whole path
// then has the same chance. The first turnings share the mines out between the stretches and the interior.
#include <span>
#include <utility>
#include <vector>

#include "game/minesweeper/solver/counting/binomials.hpp"
#include "game/minesweeper/solver/counting/counter.hpp"

namespace mines {
namespace {

/// An index, with a chance in proportion to its ways.
int drawByWays(std::span<const BigCount> ways, engine::Random& random) {
    BigCount total = 0;
    for (const BigCount each : ways) total += each;
    double left = random.fraction();
    int drawn = 0;
    for (int index = 0; index < std::ssize(ways) && left >= 0; ++index) {
        if (ways[index].isZero()) continue;
        drawn = index;
        left -= ways[index] / total;
    }
    return drawn;
}

void drawSquares(std::vector<Square> from, int count, engine::Random& random, std::vector<Square>& drawn) {
    for (; count > 0; --count) {
        std::swap(from[random.below(static_cast<int>(from.size()))], from.back());
        drawn.push_back(from.back());
        from.pop_back();
    }
}

}  // namespace

/// How many of the `mines` each stretch gets. It undoes joinStretches(), last stretch first.
template <class Number>
std::vector<int> Counter::sampleStretches(const Weights<Number>& weights, int mines, engine::Random& random) const {
    std::vector<int> shares;
    int width = 1;
    for (int stretch = 0; stretch < std::ssize(frontier_.stretches()); ++stretch) {
        const ArrangementGraph::Node& sink = graph_.node(graph_.ends(stretch).sink);
        shares.push_back(sink.least);
        mines -= sink.least;
        width += sink.width() - 1;
    }
    int start = static_cast<int>(weights.joined.size()) - width;
    std::vector<BigCount> ways(width);
    fillInteriorWays(ways, interiorCells_, mines);
    for (int k = 0; k < width; ++k) ways[k] = ways[k] * weights.joined[start + k];
    int extra = drawByWays(ways, random);  // beyond the least that each stretch takes

    for (int stretch = static_cast<int>(shares.size()) - 1; stretch >= 0; --stretch) {
        const ArrangementGraph::Node& sink = graph_.node(graph_.ends(stretch).sink);
        if (sink.width() == 1) continue;
        width -= sink.width() - 1;
        start -= width;
        ways.assign(sink.width(), 0);
        for (int k = std::max(0, extra - width + 1); k < sink.width() && k <= extra; ++k)
            ways[k] = weights.forward[sink.firstWeight + k] * weights.joined[start + extra - k];
        const int own = drawByWays(ways, random);
        shares[stretch] += own;
        extra -= own;
    }
    return shares;
}

template <class Number>
std::vector<Square> Counter::sampleFrontier(const Weights<Number>& weights, int mines, engine::Random& random) const {
    const std::vector<int> shares = sampleStretches(weights, mines, random);
    std::vector<Square> drawn;
    std::vector<BigCount> ways;
    for (int stretch = 0; stretch < std::ssize(shares); ++stretch) {
        const auto [first, end] = frontier_.stretches()[stretch];
        int node = graph_.ends(stretch).sink;
        int left = shares[stretch];
        for (int layer = end - 1; layer >= first; --layer) {
            const Frontier::Box& box = frontier_.boxes()[frontier_.order()[layer]];
            ways.clear();
            for (const ArrangementGraph::Edge edge : graph_.edges(layer)) {
                const ArrangementGraph::Node& from = graph_.node(edge.from);
                const int before = left - edge.mines;
                const bool leadsHere = edge.to == node && before >= from.least && before <= from.most;
                const Number there = leadsHere ? weights.forward[from.firstWeight + before - from.least] : Number(0);
                ways.push_back(BigCount(there) * kChoose[box.cellCount][edge.mines]);
            }
            const ArrangementGraph::Edge edge = graph_.edges(layer)[drawByWays(ways, random)];
            drawSquares({box.squares().begin(), box.squares().end()}, edge.mines, random, drawn);
            node = edge.from;
            left -= edge.mines;
        }
    }
    return drawn;
}

Minefield Counter::sample(const Knowledge& knowledge, engine::Random& random) const {
    const int unknown = knowledge.unknownMines();
    std::vector<Square> drawn =
        fitsDoubles() ? sampleFrontier(small_, unknown, random) : sampleFrontier(large_, unknown, random);
    const int inInterior = unknown - static_cast<int>(drawn.size());
    std::vector<Square> interior;
    for (Square square = 0; square < knowledge.squareCount(); ++square) {
        if (knowledge.fact(square) == Fact::Mine) drawn.push_back(square);
        if (knowledge.fact(square) == Fact::Unknown && !frontier_.boxOf(square)) interior.push_back(square);
    }
    drawSquares(std::move(interior), inInterior, random, drawn);
    std::vector<Cell> mines;
    mines.reserve(drawn.size());
    for (const Square square : drawn) mines.push_back(knowledge.cellOf(square));
    return {knowledge.size(), mines};
}

}  // namespace mines
