#pragma once

#include "game/minesweeper/training/daily.hpp"

namespace mines {

/// Games are compared only with others of the same board, start rule, grade and guessing, and with the same help.
struct Category {
    BoardSpec board;
    StartRule start = StartRule::Luck;
    ObviousMines obviousMines = ObviousMines::Left;
    std::optional<Grade> grade;
    Guessing guessing = Guessing::Luck;

    static Category of(const Setup& setup) {
        const Rules& rules = setup.rules;
        return {setup.board, rules.start, rules.obviousMines, rules.grade, rules.guessing};
    }
    Rules rulesWith(MarkRules marks) const {
        return {start, marks.flags, marks.questionMarks, obviousMines, grade, guessing};
    }
    Setup someSetup() const { return {board, rulesWith({})}; }

    friend auto operator<=>(const Category&, const Category&) = default;
};

/// Each has its own game in progress: a category, or a day's daily board.
struct GameKind {
    Category category;
    std::optional<Day> day;

    static GameKind of(const Setup& setup) { return {Category::of(setup), dayOfDaily(setup)}; }
    friend auto operator<=>(const GameKind&, const GameKind&) = default;
};

}  // namespace mines
