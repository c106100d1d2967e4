#include "game/minesweeper/text/hint_text.hpp"

#include <algorithm>
#include <cmath>

#include "game/minesweeper/text/pattern_text.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

using common::trnLater;
using ToShown = std::function<engine::Point(Cell)>;

struct PairWords {
    common::PluralText forSafe;
    common::PluralText forMine;
};

// Two equal numbers are told apart by where the first one lies.
constexpr PairWords kUnequalPair{
    trnLater("The {first} needs a mine in the shaded cells, which is all that the {second} can take, so the ringed "
             "cell is safe.",
             "The {first} needs {n} mines in the shaded cells, which is all that the {second} can take, so the ringed "
             "cell is safe."),
    trnLater(
        "The {second} allows only {n} more mine in the shaded cells, so the {first} needs a mine in the ringed cell.",
        "The {second} allows only {n} more mines in the shaded cells, so the {first} needs a mine in the ringed "
        "cell.")};
constexpr PairWords kFirstIsLeft{trnLater("The left {first} needs a mine in the shaded cells, which is all that the "
                                          "right {second} can take, so the ringed cell is safe.",
                                          "The left {first} needs {n} mines in the shaded cells, which is all that the "
                                          "right {second} can take, so the ringed cell is safe."),
                                 trnLater("The right {second} allows only {n} more mine in the shaded cells, so the "
                                          "left {first} needs a mine in the ringed cell.",
                                          "The right {second} allows only {n} more mines in the shaded cells, so the "
                                          "left {first} needs a mine in the ringed cell.")};
constexpr PairWords kFirstIsRight{trnLater("The right {first} needs a mine in the shaded cells, which is all that the "
                                           "left {second} can take, so the ringed cell is safe.",
                                           "The right {first} needs {n} mines in the shaded cells, which is all that "
                                           "the left {second} can take, so the ringed cell is safe."),
                                  trnLater("The left {second} allows only {n} more mine in the shaded cells, so the "
                                           "right {first} needs a mine in the ringed cell.",
                                           "The left {second} allows only {n} more mines in the shaded cells, so the "
                                           "right {first} needs a mine in the ringed cell.")};
constexpr PairWords kFirstIsUpper{trnLater("The upper {first} needs a mine in the shaded cells, which is all that the "
                                           "lower {second} can take, so the ringed cell is safe.",
                                           "The upper {first} needs {n} mines in the shaded cells, which is all that "
                                           "the lower {second} can take, so the ringed cell is safe."),
                                  trnLater("The lower {second} allows only {n} more mine in the shaded cells, so the "
                                           "upper {first} needs a mine in the ringed cell.",
                                           "The lower {second} allows only {n} more mines in the shaded cells, so the "
                                           "upper {first} needs a mine in the ringed cell.")};
constexpr PairWords kFirstIsLower{trnLater("The lower {first} needs a mine in the shaded cells, which is all that the "
                                           "upper {second} can take, so the ringed cell is safe.",
                                           "The lower {first} needs {n} mines in the shaded cells, which is all that "
                                           "the upper {second} can take, so the ringed cell is safe."),
                                  trnLater("The upper {second} allows only {n} more mine in the shaded cells, so the "
                                           "lower {first} needs a mine in the ringed cell.",
                                           "The upper {second} allows only {n} more mines in the shaded cells, so the "
                                           "lower {first} needs a mine in the ringed cell.")};

std::string byOneNumber(const Hint& hint, int number) {
    if (hint.advice.goal == Goal::Flag) {
        return trn("The marked {n} touches only {n} covered cell, so the ringed cell is a mine.",
                   "The marked {n} touches only {n} covered cells, so the ringed cell is a mine.", number);
    }
    if (number == 0) return tr("The marked blank touches no mines, so the ringed cell is safe.");
    return trn("The marked {n} already touches its mine, so the ringed cell is safe.",
               "The marked {n} already touches its {n} mines, so the ringed cell is safe.", number);
}

const PairWords& wordsForEqualPair(engine::Point firstFromSecond) {
    const auto [x, y] = firstFromSecond;
    if (std::abs(x) >= std::abs(y)) return x < 0 ? kFirstIsLeft : kFirstIsRight;
    return y < 0 ? kFirstIsUpper : kFirstIsLower;
}

std::string byTwoNumbers(const Hint& hint, const Position& position, const ToShown& toShown) {
    const int first = static_cast<int>(position.cells[hint.numbers[0]]);
    const int second = static_cast<int>(position.cells[hint.numbers[1]]);
    const PairWords& words =
        first != second ? kUnequalPair : wordsForEqualPair(toShown(hint.numbers[0]) - toShown(hint.numbers[1]));
    const auto [one, many] = hint.advice.goal == Goal::Open ? words.forSafe : words.forMine;
    return trn(one, many, hint.mines, {{"first", first}, {"second", second}});
}

/// Empty unless it is a 1-2-1 or a 1-2-2-1.
std::string byWall(const Hint& hint) {
    const bool safe = hint.advice.goal == Goal::Open;
    if (hint.pattern == Pattern::OneTwoOne || hint.pattern == Pattern::ReducedOneTwoOne) {
        return safe ? tr("Its mines face the two outer numbers, so the ringed cell is safe.")
                    : tr("Its mines face the two outer numbers, so the ringed cell is a mine.");
    }
    if (hint.pattern != Pattern::OneTwoTwoOne && hint.pattern != Pattern::ReducedOneTwoTwoOne) return {};
    return safe ? tr("Its mines face the two inner numbers, so the ringed cell is safe.")
                : tr("Its mines face the two inner numbers, so the ringed cell is a mine.");
}

/// Empty unless it is one of the shapes of three numbers, and takes no more than those.
std::string byShape(const Hint& hint) {
    if (hint.numbers.size() != 3 || hint.advice.goal != Goal::Open) return {};
    if (hint.pattern == Pattern::Corner131)
        return tr(
            "The middle number needs three more mines: the corner, and the one that each arm can take. So the ringed "
            "cell is safe.");
    if (hint.pattern == Pattern::Corner222)
        return tr(
            "The middle number needs two more mines, and each arm gives it at least one. So the ringed cell is safe.");
    if (hint.pattern != Pattern::TwoBetweenOnes) return {};
    return tr(
        "One number needs two more mines, and takes the only one of each of the others. So the ringed cell is safe.");
}

std::string byChain(const Hint& hint) {
    if (std::string wall = byWall(hint); !wall.empty()) return wall;
    if (std::string shape = byShape(hint); !shape.empty()) return shape;
    const bool safe = hint.advice.goal == Goal::Open;
    if (hint.numbers.empty()) {
        return safe ? tr("The numbers can all be right only if the ringed cell is safe.")
                    : tr("The numbers can all be right only if the ringed cell is a mine.");
    }
    if (safe) {
        return trn("The marked number can be right only if the ringed cell is safe.",
                   "The {n} marked numbers can all be right only if the ringed cell is safe.",
                   std::ssize(hint.numbers));
    }
    return trn("The marked number can be right only if the ringed cell is a mine.",
               "The {n} marked numbers can all be right only if the ringed cell is a mine.", std::ssize(hint.numbers));
}

std::string byMineCount(const Hint& hint) {
    if (hint.mines == 0) return tr("The count of mines left is 0, so the ringed cell is safe.");
    if (hint.advice.goal == Goal::Open && !hint.numbers.empty()) {
        return trn(
            "The marked number needs all the mines that are left, so the ringed cell is safe.",
            "The {n} marked numbers share no cell, and need all the mines that are left, so the ringed cell is safe.",
            std::ssize(hint.numbers));
    }
    if (hint.advice.goal == Goal::Open) {
        return trn("With a count of {n} mine still unproven, the numbers work out only if the ringed cell is safe.",
                   "With a count of {n} mines still unproven, the numbers work out only if the ringed cell is safe.",
                   hint.mines);
    }
    return trn("With a count of {n} mine still unproven, the numbers work out only if the ringed cell is a mine.",
               "With a count of {n} mines still unproven, the numbers work out only if the ringed cell is a mine.",
               hint.mines);
}

std::string byGuess(const Hint& hint) {
    const common::Placeholder risk{"risk", chanceText(hint.risk)};
    if (hint.risk <= hint.lowestRisk + 0.01)
        return tr("Nothing is certain: the best guess is the ringed cell, with a risk of {risk}%.", {risk});
    if (hint.risk > 0.45)
        return tr(
            "Nothing is certain: others are safer, but the ringed cell's {risk}% risk can't be avoided later, so take "
            "it now.",
            {risk});
    return tr(
        "Nothing is certain: others are safer, but the ringed cell's {risk}% risk gives the best chance of winning.",
        {risk});
}

std::string reasonFor(const Hint& hint, const Position& position, const ToShown& toShown) {
    switch (hint.reason) {
        case Reason::OneNumber: return byOneNumber(hint, static_cast<int>(position.cells[hint.numbers[0]]));
        case Reason::TwoNumbers: return byTwoNumbers(hint, position, toShown);
        case Reason::Chain: return byChain(hint);
        case Reason::MineCount: return byMineCount(hint);
        case Reason::Guess: return byGuess(hint);
        case Reason::Uncounted:
            return tr(
                "Nothing simple is certain, and this is too hard to count: the ringed cell is only a rough guess.");
        case Reason::FirstClick:
            if (hint.risk == 0) return tr("The ringed cell is sure to be safe, and a good place to begin.");
            return tr(
                "Nothing is certain yet: every cell has a risk of {risk}%, and the ringed one is likeliest to help.",
                {{"risk", chanceText(hint.risk)}});
    }
    return {};
}

}  // namespace

std::string explanationOf(const Hint& hint, const Position& position, const ToShown& toShown) {
    std::string reason = reasonFor(hint, position, toShown);
    const bool byBlank = hint.reason == Reason::OneNumber && position.cells[hint.numbers[0]] == Sight{0};
    if (hint.pattern && !byBlank)
        reason = tr("{pattern}. {reason}", {{"pattern", titleOf(*hint.pattern)}, {"reason", reason}});
    return common::sentences({hint.wrongFlag ? tr("This flag is wrong.") : "", reason});
}

std::string legendOf(const Hint& hint, const Position& position) {
    const auto isUnflagged = [&](Cell mine) { return position.cells[mine] != Sight::Flagged; };
    return std::ranges::any_of(hint.provenMines, isUnflagged)
               ? tr("The small mines are certain, from the numbers beside them.")
               : "";
}

}  // namespace mines
