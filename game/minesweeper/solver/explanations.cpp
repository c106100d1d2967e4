#include "game/minesweeper/solver/explanations.hpp"

#include "engine/core/strings.hpp"

namespace mines {
namespace {

using engine::concat;
using engine::counted;
using ToShown = std::function<engine::Point(Cell)>;

std::string byOneNumber(const Hint& hint, int number) {
    if (hint.advice.goal == Goal::Flag) {
        return concat("The marked ", number, " touches only ", counted(number, "covered cell"),
                      ", so the ringed cell is a mine.");
    }
    if (number == 0) return "The marked blank touches no mines, so the ringed cell is safe.";
    return concat("The marked ", number, " already touches its ", number == 1 ? "mine" : counted(number, "mine"),
                  ", so the ringed cell is safe.");
}

std::string byTwoNumbers(const Hint& hint, const Position& position, const ToShown& toShown) {
    const auto name = [&](Cell cell, Cell other) {
        const int number = static_cast<int>(position.cells[cell]);
        if (position.cells[cell] != position.cells[other]) return concat(number);
        const engine::Point away = toShown(cell) - toShown(other);
        if (std::abs(away.x) >= std::abs(away.y)) return concat(away.x < 0 ? "left " : "right ", number);
        return concat(away.y < 0 ? "upper " : "lower ", number);
    };
    const std::string first = name(hint.numbers[0], hint.numbers[1]);
    const std::string second = name(hint.numbers[1], hint.numbers[0]);
    if (hint.advice.goal == Goal::Open) {
        return concat("The ", first, " needs ", hint.mines == 1 ? "a mine" : counted(hint.mines, "mine"),
                      " in the shaded cells, which is all that the ", second, " can take, so the ringed cell is safe.");
    }
    return concat("The ", second, " allows only ", counted(hint.mines, "more mine"), " in the shaded cells, so the ",
                  first, " needs a mine in the ringed cell.");
}

std::string reasonFor(const Hint& hint, const Position& position, const ToShown& toShown) {
    const bool safe = hint.advice.goal == Goal::Open;
    switch (hint.reason) {
        case Reason::OneNumber: return byOneNumber(hint, static_cast<int>(position.cells[hint.numbers[0]]));
        case Reason::TwoNumbers: return byTwoNumbers(hint, position, toShown);
        case Reason::Chain:
            return concat(hint.numbers.empty() ? "The numbers" : concat("The ", hint.numbers.size(), " marked numbers"),
                          " can all be right only if the ringed cell is ", safe ? "safe." : "a mine.");
        case Reason::MineCount:
            if (hint.mines == 0) return "The count of mines left is 0, so the ringed cell is safe.";
            return concat("With a count of ", counted(hint.mines, "mine"),
                          " still unproven, the numbers work out only if the ringed cell is ",
                          safe ? "safe." : "a mine.");
        case Reason::Guess:
            if (hint.risk > hint.lowestRisk + 0.01) {
                return concat(
                    "Nothing is certain: others are safer, but the ringed cell's ", chanceText(hint.risk), "% risk ",
                    hint.risk > 0.45 ? "can't be avoided later, so take it now." : "gives the best chance of winning.");
            }
            return concat("Nothing is certain: the best guess is the ringed cell, with a risk of ",
                          chanceText(hint.risk), "%.");
        case Reason::Uncounted:
            return "Nothing simple is certain, and this is too hard to count: the ringed cell is only a rough guess.";
        case Reason::FirstClick:
            if (hint.risk == 0) return "The ringed cell is sure to be safe, and a good place to begin.";
            return concat("Nothing is certain yet: every cell has a risk of ", chanceText(hint.risk),
                          "%, and the ringed one is likeliest to help.");
    }
    return {};
}

}  // namespace

std::string explanationOf(const Hint& hint, const Position& position, const ToShown& toShown) {
    const std::string reason = reasonFor(hint, position, toShown);
    return hint.wrongFlag ? concat("This flag is wrong: ", engine::lowerCase(reason)) : reason;
}

std::string explanationOf(const Verdict& verdict) {
    const std::string risk = chanceText(verdict.risk) + '%';
    const std::string better = chanceText(verdict.betterRisk) + '%';
    switch (verdict.kind) {
        case Verdict::Kind::ForcedGuess:
            return concat("A forced guess: nothing was safe, and ", risk, " was a fair risk.");
        case Verdict::Kind::PoorGuess:
            return concat("A worse guess than necessary: ", risk, " risk, against the ringed cell's ", better, '.');
        case Verdict::Kind::Mistake: break;
    }
    if (verdict.betterRisk > 0) return concat("A mistake: a certain mine. The ringed cell's risk was ", better, '.');
    return concat("A mistake: ", verdict.risk == 1 ? "a certain mine" : concat(risk, " risk"),
                  ", while the ringed cell was safe.");
}

std::string chanceText(double chance) {
    const long percent = std::lround(100 * chance);
    if (percent == 0 && chance > 0) return "<1";
    return percent == 100 && chance < 1 ? ">99" : std::to_string(percent);
}

}  // namespace mines
