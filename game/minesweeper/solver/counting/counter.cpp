#include "game/minesweeper/solver/counting/counter.hpp"

#include <limits>

#include "game/minesweeper/solver/counting/binomials.hpp"

namespace mines {
namespace {

bool isZero(double count) {
    return count == 0;
}

bool isZero(BigCount count) {
    return count.isZero();
}

template <class Number>
double chanceFrom(Number mine, Number safe) {
    if (isZero(mine) || isZero(safe)) return isZero(mine) ? 0 : 1;
    return std::clamp(mine / (mine + safe), std::numeric_limits<double>::min(),
                      1 - std::numeric_limits<double>::epsilon());
}

template <class Number>
void addScaled(Number* to, const Number* from, int length, Number factor) {
    for (int i = 0; i < length; ++i) to[i] += from[i] * factor;
}

template <class Number>
Number dotProduct(const Number* a, const Number* b, int length) {
    Number sum = 0;
    for (int i = 0; i < length; ++i) sum += a[i] * b[i];
    return sum;
}

}  // namespace

Counter::~Counter() = default;

Counter::Counter() = default;

Counter::Counter(Counter&&) noexcept = default;

Counter& Counter::operator=(Counter&&) noexcept = default;

CountStatus Counter::count(Knowledge& knowledge) {
    knowledge.deduceSingles();
    const CountStatus status = run(knowledge, knowledge.clues(), knowledge.unknownMines());
    if (status != CountStatus::TooHard) return status;
    // Comparing pairs usually costs more than it saves, but it can break a large frontier into pieces.
    const int before = knowledge.unknownCells();
    knowledge.deduceAll();
    return knowledge.unknownCells() == before ? status : run(knowledge, knowledge.clues(), knowledge.unknownMines());
}

CountStatus Counter::countLocally(const Knowledge& knowledge, std::span<const Square> clues) {
    return run(knowledge, clues, std::nullopt);
}

CountStatus Counter::run(const Knowledge& knowledge, std::span<const Square> clues, std::optional<int> mines) {
    arrangements_ = 0;
    culprit_ = knowledge.contradiction();
    if (culprit_) return CountStatus::Impossible;

    frontier_.build(knowledge, clues);
    const ArrangementGraph::Status status = graph_.build(knowledge, clues, frontier_);
    effort_ += knowledge.squareCount() / 4 + 20 * frontier_.cellCount() + 10 * graph_.weightCount();
    if (status == ArrangementGraph::Status::TooLarge) {
        effort_ += kMostWork;
        return CountStatus::TooHard;
    }
    if (status == ArrangementGraph::Status::Impossible) {
        culprit_ = graph_.culprit();
        return CountStatus::Impossible;
    }
    interiorCells_ = mines ? knowledge.unknownCells() - frontier_.cellCount() : 0;
    return fitsDoubles() ? weigh(small_, mines) : weigh(large_, mines);
}

template <class Number>
CountStatus Counter::weigh(Weights<Number>& weights, std::optional<int> mines) {
    weighForward(weights);
    // A chance is a ratio, so what a stretch's sink is worth matters only where it has several numbers of mines.
    weights.backward.assign(graph_.weightCount(), 0);
    fixedMines_.clear();
    for (int stretch = 0; stretch < std::ssize(frontier_.stretches()); ++stretch) {
        const ArrangementGraph::Node& sink = graph_.node(graph_.ends(stretch).sink);
        std::fill_n(&weights.backward[sink.firstWeight], sink.width(), 1);
        fixedMines_.push_back(sink.width() == 1 ? std::optional(sink.least) : std::nullopt);
    }
    if (mines) {
        if (const CountStatus status = joinStretches(weights, *mines); status != CountStatus::Exact) return status;
    }
    weighBackward(weights);
    return CountStatus::Exact;
}

template <class Number>
void Counter::weighForward(Weights<Number>& weights) {
    std::vector<Number>& forward = weights.forward;
    forward.assign(graph_.weightCount(), 0);
    for (int stretch = 0; stretch < std::ssize(frontier_.stretches()); ++stretch) {
        forward[graph_.node(graph_.ends(stretch).source).firstWeight] = 1;
    }
    for (int layer = 0; layer < std::ssize(frontier_.order()); ++layer) {
        const auto& choose = kChoose[frontier_.boxes()[frontier_.order()[layer]].cellCount];
        for (const ArrangementGraph::Edge edge : graph_.edges(layer)) {
            const ArrangementGraph::Node& from = graph_.node(edge.from);
            const ArrangementGraph::Node& to = graph_.node(edge.to);
            addScaled<Number>(&forward[to.firstWeight + from.least + edge.mines - to.least], &forward[from.firstWeight],
                              from.width(), choose[edge.mines]);
        }
    }
}

/// Convolves the stretches' weights from the first to the last, weighs the totals by the ways to put the remaining
/// mines in the interior, and then goes back, telling each stretch what each of its numbers of mines is worth.
template <class Number>
CountStatus Counter::joinStretches(Weights<Number>& weights, int mines) {
    auto& [forward, backward, joined, rest, scratch] = weights;
    const int stretches = static_cast<int>(frontier_.stretches().size());
    Number fixedWays = 1;
    int width = 1;
    std::int64_t work = 0;
    joined.assign(1, 1);
    for (int stretch = 0; stretch < stretches; ++stretch) {
        const ArrangementGraph::Node& sink = graph_.node(graph_.ends(stretch).sink);
        mines -= sink.least;
        if (sink.width() == 1) {
            fixedWays = fixedWays * forward[sink.firstWeight];
            continue;
        }
        const int end = static_cast<int>(joined.size());
        work += std::int64_t{3} * width * sink.width();
        effort_ += std::int64_t{3} * width * sink.width();
        if (work > kMostWork || end + width + sink.width() > ArrangementGraph::kMostWeights)
            return CountStatus::TooHard;
        joined.resize(end + width + sink.width() - 1, 0);
        for (int k = 0; k < sink.width(); ++k)
            addScaled(&joined[end + k], &joined[end - width], width, forward[sink.firstWeight + k]);
        width += sink.width() - 1;
    }

    rest.assign(width, 0);
    fillInteriorWays(rest, interiorCells_, mines);
    int start = static_cast<int>(joined.size()) - width;
    Number total = 0;
    Number interiorMines = 0;
    Number interiorSafe = 0;
    for (int k = 0; k < width; ++k) {
        const Number ways = joined[start + k] * rest[k];
        if (isZero(ways)) continue;
        total += ways;
        interiorMines += ways * Number(mines - k);
        interiorSafe += ways * Number(interiorCells_ - (mines - k));
    }
    if (isZero(total)) return CountStatus::Impossible;
    arrangements_ = total * fixedWays;
    interiorChance_ = chanceFrom(interiorMines, interiorSafe);

    for (int stretch = stretches - 1; stretch >= 0; --stretch) {
        const ArrangementGraph::Node& sink = graph_.node(graph_.ends(stretch).sink);
        if (sink.width() == 1) continue;
        width -= sink.width() - 1;
        start -= width;
        scratch.assign(width, 0);
        for (int k = 0; k < sink.width(); ++k) {
            backward[sink.firstWeight + k] = dotProduct(&joined[start], &rest[k], width);
            addScaled(scratch.data(), &rest[k], width, forward[sink.firstWeight + k]);
        }
        std::swap(rest, scratch);
    }
    return CountStatus::Exact;
}

template <class Number>
void Counter::weighBackward(Weights<Number>& weights) {
    chances_.resize(frontier_.boxes().size());
    for (int layer = static_cast<int>(frontier_.order().size()) - 1; layer >= 0; --layer) {
        const int box = frontier_.order()[layer];
        const int cells = frontier_.boxes()[box].cellCount;
        Number mine = 0;
        Number safe = 0;
        for (const ArrangementGraph::Edge edge : graph_.edges(layer)) {
            const ArrangementGraph::Node& from = graph_.node(edge.from);
            const ArrangementGraph::Node& to = graph_.node(edge.to);
            const Number* onward = &weights.backward[to.firstWeight + from.least + edge.mines - to.least];
            const Number choose = kChoose[cells][edge.mines];
            Number ways = 0;
            for (int k = 0; k < from.width(); ++k) {
                const Number finish = onward[k] * choose;
                weights.backward[from.firstWeight + k] += finish;
                ways += weights.forward[from.firstWeight + k] * finish;
            }
            mine += ways * Number(edge.mines);
            safe += ways * Number(cells - edge.mines);
        }
        chances_[box] = chanceFrom(mine, safe);
    }
}

bool Counter::markCertain(Knowledge& knowledge) const {
    const int before = knowledge.unknownCells();
    const auto mark = [&](Square square) {
        if (chance(square) == 0) knowledge.markSafe(square);
        if (chance(square) == 1) knowledge.markMine(square);
    };
    if (interiorCells_ > 0 && (interiorChance_ == 0 || interiorChance_ == 1)) {
        knowledge.forEachUnknown(mark);
    } else {
        for (const Frontier::Box& box : frontier_.boxes()) std::for_each_n(box.cells.begin(), box.cellCount, mark);
    }
    return knowledge.unknownCells() < before;
}

}  // namespace mines
