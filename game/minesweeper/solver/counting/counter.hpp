#pragma once

#include "game/minesweeper/solver/counting/arrangement_graph.hpp"
#include "game/minesweeper/solver/counting/big_count.hpp"

namespace mines {

enum class CountStatus { Exact, Impossible, TooHard };

/// Counts the arrangements that fit a position, and from that gives each cell's exact chance of being a mine. Keep one
/// for many counts: it reuses its memory.
class Counter {
public:
    /// Multiplications, at most, in one count.
    static constexpr std::int64_t kMostWork = 60'000'000;

    Counter();
    ~Counter();
    Counter(const Counter&) = delete;
    Counter(Counter&&) noexcept;
    Counter& operator=(const Counter&) = delete;
    Counter& operator=(Counter&&) noexcept;
    /// Deduces what single numbers decide, then counts the rest.
    CountStatus count(Knowledge& knowledge);
    /// From these clues alone, without the number of mines. Only certainties mean anything, and only on the frontier.
    CountStatus countLocally(const Knowledge& knowledge, std::span<const Square> clues);

    // The rest describes the last count.
    /// Zero unless it was exact.
    BigCount arrangements() const { return arrangements_; }
    /// For an unknown cell. Exactly 0 or 1 only when that is certain: those come from counts of zero, not rounding.
    double chance(Square square) const {
        const auto box = frontier_.boxOf(square);
        return box ? chances_[*box] : interiorChance_;
    }
    double boxChance(int box) const { return chances_[box]; }
    /// The interior is the unknown cells that touch no clue.
    double interiorChance() const { return interiorChance_; }
    int interiorCells() const { return interiorCells_; }
    const Frontier& frontier() const { return frontier_; }
    /// How many mines a stretch holds, if that is the same in every arrangement.
    std::optional<int> fixedMines(int stretch) const { return fixedMines_[stretch]; }
    /// After Impossible: a number involved. Nothing if it is the number of mines that doesn't fit.
    std::optional<Square> culprit() const { return culprit_; }
    /// A measure of all the counting done so far, which is the same on every machine.
    std::int64_t effort() const { return effort_; }

    /// Marks the cells that the last count found certain. Says whether there were any.
    bool markCertain(Knowledge& knowledge) const;
    /// One of the arrangements, each as likely as any other. `knowledge` must be as count() left it, after an exact
    /// one.
    Minefield sample(const Knowledge& knowledge, engine::Random& random) const;

private:
    template <class Number>
    struct Weights {
        std::vector<Number> forward;   ///< for each node and number of mines, the ways to get there
        std::vector<Number> backward;  ///< and the ways to finish the whole board from there
        std::vector<Number> joined;    ///< the ways to fill the first 0, 1, 2... stretches, by number of mines
        std::vector<Number> rest;
        std::vector<Number> scratch;
    };

    /// With up to 1,000 unknown cells there are at most 2^1000 arrangements, and plain doubles will do.
    bool fitsDoubles() const { return frontier_.cellCount() + interiorCells_ <= 1000; }
    CountStatus run(const Knowledge& knowledge, std::span<const Square> clues, std::optional<int> mines);
    template <class Number>
    CountStatus weigh(Weights<Number>& weights, std::optional<int> mines);
    template <class Number>
    void weighForward(Weights<Number>& weights);
    template <class Number>
    CountStatus joinStretches(Weights<Number>& weights, int mines);
    template <class Number>
    void weighBackward(Weights<Number>& weights);
    // These two are in counter_sampling.cpp.
    template <class Number>
    std::vector<int> sampleStretches(const Weights<Number>& weights, int mines, engine::Random& random) const;
    template <class Number>
    std::vector<Square> sampleFrontier(const Weights<Number>& weights, int mines, engine::Random& random) const;

    Frontier frontier_;
    ArrangementGraph graph_;
    Weights<double> small_;
    Weights<BigCount> large_;
    BigCount arrangements_;
    std::vector<double> chances_;
    std::vector<std::optional<int>> fixedMines_;
    double interiorChance_ = 0;
    int interiorCells_ = 0;
    std::optional<Square> culprit_;
    std::int64_t effort_ = 0;
};

}  // namespace mines
