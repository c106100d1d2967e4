#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/core/names.hpp"
#include "game/minesweeper/solver/deduction/board_proof.hpp"

// The one classifier of deductions. It looks at what numbers still need and at how their covered cells overlap, so
// turns, mirror images and known mines make no difference to it.
namespace mines {

enum class Pattern {
    AllMines,
    AllSafe,
    OneOne,
    OneOnePlus,
    OneTwo,
    OneTwoPlus,
    OneTwoClassic,
    OneTwoClassicPlus,
    OneTwoOne,
    OneTwoTwoOne,
    ReducedOneOne,
    ReducedOneTwo,
    ReducedOneTwoOne,
    ReducedOneTwoTwoOne,
    Hole1,
    Hole2,
    Hole3,
    Triangle1,
    Triangle2,
    Triangle3,
    Triangle4,
    Triangle5,
    Corner131,
    Corner222,
    TwoBetweenOnes,
    Tee,
    Chain,
    MineCounting,
    Combinations,
};

/// As JSON gives them. They are the names that players use.
inline constexpr auto kPatternNames = std::to_array<engine::Named<Pattern>>({
    {Pattern::AllMines, "B1"},
    {Pattern::AllSafe, "B2"},
    {Pattern::OneOne, "1-1"},
    {Pattern::OneOnePlus, "1-1+"},
    {Pattern::OneTwo, "1-2"},
    {Pattern::OneTwoPlus, "1-2+"},
    {Pattern::OneTwoClassic, "1-2C"},
    {Pattern::OneTwoClassicPlus, "1-2C+"},
    {Pattern::OneTwoOne, "1-2-1"},
    {Pattern::OneTwoTwoOne, "1-2-2-1"},
    {Pattern::ReducedOneOne, "1-1R"},
    {Pattern::ReducedOneTwo, "1-2R"},
    {Pattern::ReducedOneTwoOne, "1-2-1R"},
    {Pattern::ReducedOneTwoTwoOne, "1-2-2-1R"},
    {Pattern::Hole1, "H1"},
    {Pattern::Hole2, "H2"},
    {Pattern::Hole3, "H3"},
    {Pattern::Triangle1, "T1"},
    {Pattern::Triangle2, "T2"},
    {Pattern::Triangle3, "T3"},
    {Pattern::Triangle4, "T4"},
    {Pattern::Triangle5, "T5"},
    {Pattern::Corner131, "1-3-1 corner"},
    {Pattern::Corner222, "2-2-2 corner"},
    {Pattern::TwoBetweenOnes, "1>2<1"},
    {Pattern::Tee, "T-pattern"},
    {Pattern::Chain, "dependency chain"},
    {Pattern::MineCounting, "mine counting"},
    {Pattern::Combinations, "combinations"},
});

/// How hard players find it. A board's grade is defined by other means.
constexpr Grade gradeOf(Pattern pattern) {
    if (pattern <= Pattern::AllSafe) return Grade::Easy;
    if (pattern <= Pattern::OneTwoTwoOne) return Grade::Medium;
    return pattern <= Pattern::Hole3 ? Grade::Hard : Grade::Evil;
}

struct NamedProof {
    Pattern pattern = Pattern::Chain;
    std::vector<Square> numbers;  ///< those given, or all of a 1-2-1 or 1-2-2-1 that settles the cell
};

/// Names the proof that the clues `numbers` give of the unknown cell `target`. Where it takes several steps, each with
/// two numbers at most, the first that takes two gives the name: that is the one to spot.
NamedProof classify(Knowledge seen, Square target, std::span<const Square> numbers);

/// For a proof that uses the number of mines.
Pattern patternOfCount(const Knowledge& seen, Square target, const BoardProof& proof);

}  // namespace mines
