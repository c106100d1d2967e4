#pragma once

#include <array>

#include "game/minesweeper/solver/counting/counter.hpp"

namespace mines {

/// What the model is told of a guess. Those "after" are means over the numbers that the cell can show.
enum class Trait {
    // As the look-ahead has it.
    Safety,
    CoinFlipBonus,
    Prospects,
    Lag,  ///< behind the best score
    // After it.
    Stuck,
    OneSafe,
    TwoSafe,
    ManySafe,
    NoNewMine,
    Variety,  ///< of those numbers
    RiskIfStuck,
    SecondRiskIfStuck,
    RiskAfterOneSafe,
    SafeReach,
    SafeBlank,
    // How the position changes.
    MinesFound,
    InteriorMines,
    InteriorCells,
    FrontierCells,
    Variance,
    DeadVariance,
    EnclosedVariance,
    Stretches,
    // The cell.
    Interior,
    Corner,
    Edge,
    UnknownAround,
    MinesAround,
    BlockedNearby,
    RegionShare,
    RegionSize,
    StretchSize,
    StretchEnclosed,
    // The position.
    Unknown,
    FewUnknown,
    FewInterior,
    Density,
    // Only for those that were looked into more deeply.
    Deepened,
    Deep,  ///< what that added to the score
    Count,
};

inline constexpr std::size_t kTraitCount = static_cast<std::size_t>(Trait::Count);

/// Each is scaled to vary by about 1.
struct Traits {
    std::array<float, kTraitCount> values{};

    void add(Trait trait, double value) { values[static_cast<std::size_t>(trait)] += static_cast<float>(value); }
    float operator[](Trait trait) const { return values[static_cast<std::size_t>(trait)]; }
};

/// Works out the traits of the guesses in one position. Both arguments must outlive it, unchanged.
class TraitFinder {
public:
    TraitFinder(const Knowledge& knowledge, const Counter& odds);

    /// For one number that the cell may show, which has `share` of the chance.
    void addOutcome(Traits& traits, const Knowledge& after, const Counter& oddsAfter, double share) const;
    void addPlace(Traits& traits, Square square) const;

private:
    /// Sums over the frontier. A cell's variance is p (1 - p); it is *enclosed* if it touches no interior cell.
    struct Sums {
        double cells = 0;
        double certainMines = 0;
        double variance = 0;
        double deadVariance = 0;
        double enclosedVariance = 0;
        double safeReach = 0;  ///< the interior cells beside safe ones
        double noBlank = 1;    ///< roughly, the chance that no safe cell is blank
    };

    static Sums sumsOf(const Knowledge& knowledge, const Counter& odds);
    int regionSizeAt(Square square) const;

    const Knowledge& knowledge_;
    const Counter& odds_;
    Sums before_;
};

}  // namespace mines
