#pragma once

#include <array>

namespace village {

enum class Resource { Food, Wood, Iron };
enum class Troop { Spearman, Rider, Catapult };

inline constexpr std::array kResources{Resource::Food, Resource::Wood, Resource::Iron};
inline constexpr std::array kTroops{Troop::Spearman, Troop::Rider, Troop::Catapult};

/// So many of each kind.
template <class Kind>
struct Amounts {
    std::array<int, 3> values{};

    static constexpr Amounts of(Kind kind, int count) {
        Amounts amounts;
        amounts[kind] = count;
        return amounts;
    }

    constexpr int& operator[](Kind kind) { return values[static_cast<int>(kind)]; }
    constexpr int operator[](Kind kind) const { return values[static_cast<int>(kind)]; }
    constexpr int total() const { return values[0] + values[1] + values[2]; }
    constexpr bool covers(Amounts other) const {
        return values[0] >= other.values[0] && values[1] >= other.values[1] && values[2] >= other.values[2];
    }

    friend constexpr Amounts operator+(Amounts a, Amounts b) {
        return {a.values[0] + b.values[0], a.values[1] + b.values[1], a.values[2] + b.values[2]};
    }
    friend constexpr Amounts operator*(Amounts a, int n) { return {a.values[0] * n, a.values[1] * n, a.values[2] * n}; }
    friend constexpr Amounts operator-(Amounts a, Amounts b) { return a + b * -1; }
    constexpr Amounts& operator+=(Amounts other) { return *this = *this + other; }
    constexpr Amounts& operator-=(Amounts other) { return *this = *this - other; }
    friend constexpr bool operator==(Amounts, Amounts) = default;
};

using Stock = Amounts<Resource>;
using Troops = Amounts<Troop>;

}  // namespace village
