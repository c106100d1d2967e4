#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "engine/core/geometry.hpp"

// Everything that is chosen before a game begins.
namespace mines {

/// Column and row, from the top left.
using Cell = engine::Point;
using Seed = std::uint64_t;

struct BoardSpec {
    static constexpr int kMinSide = 2;
    static constexpr int kMaxSide = 255;

    int width = 0;
    int height = 0;
    int mines = 0;

    constexpr engine::Size size() const { return {width, height}; }
    constexpr int safeCells() const { return width * height - mines; }
    /// Why there can be no such board; nothing if there can.
    std::optional<std::string> problem() const;

    friend constexpr auto operator<=>(const BoardSpec&, const BoardSpec&) = default;
};

inline constexpr BoardSpec kBeginner{9, 9, 10};
inline constexpr BoardSpec kIntermediate{16, 16, 40};
inline constexpr BoardSpec kExpert{30, 16, 99};

/// What the first click is promised.
enum class StartRule {
    Luck,     ///< nothing
    Safe,     ///< no mine under it
    Opening,  ///< none around it either, as far as the number of mines allows
    NoGuess,  ///< an opening, from which logic alone clears the board
};

enum class Flags {
    Openable,   ///< a click or a chain of blanks opens a flagged cell
    Protected,  ///< neither does
};

enum class QuestionMarks { On, Off };

/// What a chord does on a number that touches only as many covered cells.
enum class ObviousMines { Left, Flagged };

/// How much logic a no-guess board takes.
enum class Grade { Easy, Medium, Hard, Evil };

/// What becomes of a guess. It is forced if no cell of its own covered region can be proved safe, or if logic
/// could never decide it.
enum class Guessing {
    Luck,     ///< every guess takes its chance
    Fair,     ///< a forced one never loses
    Strict,   ///< and a needless one always does
    Lenient,  ///< no guess loses. Only other programs' games have this
};

/// The rules that may change in mid-game.
struct MarkRules {
    Flags flags = Flags::Openable;
    QuestionMarks questionMarks = QuestionMarks::On;

    friend constexpr bool operator==(MarkRules, MarkRules) = default;
};

struct Rules {
    StartRule start = StartRule::Luck;
    Flags flags = Flags::Openable;
    QuestionMarks questionMarks = QuestionMarks::On;
    ObviousMines obviousMines = ObviousMines::Left;
    std::optional<Grade> grade;  ///< only with a no-guess start
    Guessing guessing = Guessing::Luck;

    constexpr MarkRules marks() const { return {flags, questionMarks}; }
    constexpr bool firstClickIsSafe() const { return start != StartRule::Luck || guessing != Guessing::Luck; }
    /// The nearest that a game here can be played by.
    constexpr Rules playable() const {
        Rules nearest = *this;
        if (guessing == Guessing::Lenient) nearest.guessing = Guessing::Fair;
        return nearest;
    }
    /// These two keep the start rule and the grade in step.
    constexpr void setStart(StartRule rule) {
        start = rule;
        if (start != StartRule::NoGuess) grade.reset();
    }
    constexpr void setGrade(std::optional<Grade> wanted) {
        grade = wanted;
        if (grade) start = StartRule::NoGuess;
    }

    friend constexpr bool operator==(const Rules&, const Rules&) = default;
};

struct Setup {
    BoardSpec board = kExpert;
    Rules rules;
    Seed seed = 0;

    friend constexpr bool operator==(const Setup&, const Setup&) = default;
};

}  // namespace mines
