#pragma once

#include <array>

#include "game/minesweeper/solver/deduction/pattern.hpp"

namespace mines {

/// In the order in which they are taught.
enum class Lesson {
    Opening,
    Flags,
    Counting,
    Chords,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Reduction,
    Holes,
    Triangles,
    Corner131,
    Corner222,
    Chains,
    MineCounting,
    Guessing,
};

/// As files and JSON give them.
inline constexpr auto kLessonNames = std::to_array<engine::Named<Lesson>>({
    {Lesson::Opening, "opening"},
    {Lesson::Flags, "flags"},
    {Lesson::Counting, "counting"},
    {Lesson::Chords, "chords"},
    {Lesson::OneOne, "1-1"},
    {Lesson::OneTwo, "1-2"},
    {Lesson::OneTwoOne, "1-2-1"},
    {Lesson::OneTwoTwoOne, "1-2-2-1"},
    {Lesson::Reduction, "reduction"},
    {Lesson::Holes, "holes"},
    {Lesson::Triangles, "triangles"},
    {Lesson::Corner131, "1-3-1"},
    {Lesson::Corner222, "2-2-2"},
    {Lesson::Chains, "chains"},
    {Lesson::MineCounting, "mine-counting"},
    {Lesson::Guessing, "guessing"},
});

constexpr bool teachesPattern(Lesson lesson) {
    return lesson != Lesson::Opening && lesson != Lesson::Chords && lesson != Lesson::Guessing;
}

constexpr Lesson lessonOf(Pattern pattern) {
    if (pattern == Pattern::AllMines) return Lesson::Flags;
    if (pattern == Pattern::AllSafe) return Lesson::Counting;
    if (pattern <= Pattern::OneOnePlus) return Lesson::OneOne;
    if (pattern <= Pattern::OneTwoClassicPlus) return Lesson::OneTwo;
    if (pattern == Pattern::OneTwoOne) return Lesson::OneTwoOne;
    if (pattern == Pattern::OneTwoTwoOne) return Lesson::OneTwoTwoOne;
    if (pattern <= Pattern::ReducedOneTwoTwoOne) return Lesson::Reduction;
    if (pattern <= Pattern::Hole3) return Lesson::Holes;
    if (pattern <= Pattern::Triangle5) return Lesson::Triangles;
    if (pattern == Pattern::Corner131) return Lesson::Corner131;
    if (pattern == Pattern::Corner222) return Lesson::Corner222;
    return pattern <= Pattern::Chain ? Lesson::Chains : Lesson::MineCounting;
}

}  // namespace mines
