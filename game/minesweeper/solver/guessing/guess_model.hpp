#pragma once

#include <algorithm>

#include "game/minesweeper/solver/guessing/guess_traits.hpp"

namespace mines {

/// A small neural network, which corrects the look-ahead's score. tests/bench/guessing fits it to self-play. It only
/// adds, multiplies and compares, in a fixed order, so every processor gets the same result.
struct GuessModel {
    static constexpr std::size_t kUnits = 16;
    using Layer = std::array<float, kUnits>;

    std::array<Layer, kTraitCount> input{};
    Layer bias{};
    Layer output{};
    std::array<float, kTraitCount> direct{};

    Layer unitsFor(const Traits& traits) const {
        Layer units = bias;
        for (std::size_t trait = 0; trait < kTraitCount; ++trait) {
            for (std::size_t unit = 0; unit < kUnits; ++unit) units[unit] += traits.values[trait] * input[trait][unit];
        }
        for (float& unit : units) unit = std::max(0.0F, unit);
        return units;
    }

    /// Of guesses in one position, by how many percent each wins more than the others.
    float meritOf(const Traits& traits, const Layer& units) const {
        float merit = -traits[Trait::Lag] * 100 / 30;
        for (std::size_t unit = 0; unit < kUnits; ++unit) merit += units[unit] * output[unit];
        for (std::size_t trait = 0; trait < kTraitCount; ++trait) merit += traits.values[trait] * direct[trait];
        return merit;
    }
    float meritOf(const Traits& traits) const { return meritOf(traits, unitsFor(traits)); }

    friend bool operator==(const GuessModel&, const GuessModel&) = default;
};

extern const GuessModel kGuessModel;

}  // namespace mines
