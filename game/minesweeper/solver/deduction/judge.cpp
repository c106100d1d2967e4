#include "game/minesweeper/solver/deduction/judge.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "game/minesweeper/solver/counting/odds.hpp"
#include "game/minesweeper/solver/deduction/forced.hpp"
#include "game/minesweeper/solver/guessing/player.hpp"

namespace mines {

Targets targetsOf(Move move, const Board& board) {
    Targets targets;
    if (move.action == Action::Open && board.canOpen(move.cell)) targets.cells.push_back(move.cell);
    if (move.action != Action::Chord) return targets;
    forEachNeighbour(board.size(), move.cell, [&](Cell next) {
        if (board.cover(next) == Cover::Flag) {
            targets.flags.push_back(next);
        } else if (!board.isOpen(next)) {
            targets.cells.push_back(next);
        }
    });
    return targets;
}

std::vector<Cell> cellsOpenedBy(Move move, const Board& board) {
    Targets targets = targetsOf(move, board);
    if (move.action != Action::Chord) return targets.cells;
    const bool opens = board.isOpen(move.cell) && !board.flagsObviousMinesAt(move.cell) &&
                       std::ssize(targets.flags) == board.field()->number(move.cell);
    return opens ? targets.cells : std::vector<Cell>{};
}

Judge::Judge(const Position& position, Guessing guessing) : knowledge_(position), guessing_(guessing) {}

Verdict Judge::judge(const Targets& targets) {
    knowledge_.deduceAll();
    if (areSafe(targets.cells)) return {Judgement::Certain};
    if (!counts_ || counter_.count(knowledge_) != CountStatus::Exact) return {Judgement::Uncounted};
    counter_.markCertain(knowledge_);
    if (areSafe(targets.cells)) return {Judgement::Certain};

    Verdict verdict{.lowestRisk = lowestRisk(targets.cells), .guessing = guessing_};
    const auto risk = riskOf(targets.cells);
    if (!risk) return {Judgement::Uncounted};
    verdict.risk = std::max(verdict.lowestRisk, *risk);
    if (*risk == 1) {
        verdict.judgement = Judgement::Blunder;
    } else {
        const bool needless = !needlessAmong(knowledge_, targets.cells, guessing_, counter_).empty();
        verdict.judgement = needless ? Judgement::NeedlessGuess : Judgement::ForcedGuess;
    }
    for (const Cell flag : targets.flags) {
        if (factOf(flag) != Fact::Mine) verdict.guessedFlags.push_back(flag);
    }
    return verdict;
}

bool Judge::areSafe(std::span<const Cell> cells) const {
    return std::ranges::all_of(cells, [this](Cell cell) { return factOf(cell) == Fact::Safe; });
}

double Judge::lowestRisk(std::span<const Cell> targets) const {
    double lowest = 1;
    const auto consider = [&](Square square) {
        if (knowledge_.fact(square) == Fact::Safe) lowest = 0;
        if (knowledge_.fact(square) == Fact::Unknown) lowest = std::min(lowest, counter_.chance(square));
    };
    if (guessing_ != Guessing::Luck) {
        std::ranges::for_each(regionsOf(knowledge_, targets), consider);
        return lowest;
    }
    const auto isStillCovered = [this](Square square) { return knowledge_.fact(square) == Fact::Safe; };
    if (std::ranges::any_of(knowledge_.safeCells(), isStillCovered)) return 0;
    knowledge_.forEachUnknown(consider);
    return lowest;
}

/// Exactly 1 only if a mine is certain. It replaces the count of the position.
std::optional<double> Judge::riskOf(std::span<const Cell> cells) {
    const BigCount all = counter_.arrangements();
    Knowledge survived = knowledge_;
    for (const Cell cell : cells) {
        if (factOf(cell) == Fact::Mine) return 1;
        if (factOf(cell) == Fact::Unknown) survived.markSafe(survived.squareOf(cell));
    }
    const CountStatus status = counter_.count(survived);
    if (status == CountStatus::TooHard) return std::nullopt;
    if (status == CountStatus::Impossible) return 1;
    return std::min(1 - counter_.arrangements() / all, std::nextafter(1.0, 0.0));
}

std::optional<BetterMove> betterMoveThan(Cell played, const Verdict& verdict, const Position& before) {
    constexpr double kRoundsAway = 0.005;
    constexpr double kLittle = 0.05;
    if (verdict.judgement == Judgement::Certain || verdict.judgement == Judgement::Uncounted) return std::nullopt;
    if (verdict.wasUndecidable() && verdict.risk <= 0.5 + kRoundsAway) return std::nullopt;
    Counter counter;
    const Odds odds = oddsOf(before, counter);
    if (odds.status != CountStatus::Exact) return std::nullopt;

    const auto riskOf = [&](Cell cell) { return odds.chances[cell].value_or(1); };
    const auto rank = [&](Cell cell) { return std::pair(riskOf(cell), kingDistance(cell, played)); };
    Cell safest = played;
    forEachPoint(before.cells.size(), [&](Cell cell) {
        if (rank(cell) < rank(safest)) safest = cell;
    });
    if (riskOf(safest) == 0) return BetterMove{safest, 0};

    // The best guess isn't always the safest. It may be a little riskier, and then anything as safe is fair. Or it may
    // be a coin flip that can't be avoided, which excuses only that flip.
    const Cell best = bestMoveIn(before).value_or(safest);
    const Cell yardstick = riskOf(best) <= riskOf(safest) + kLittle ? best : safest;
    const bool sameFlip = kingDistance(played, best) <= 1 && verdict.risk <= riskOf(best) + kRoundsAway;
    const bool fair = sameFlip || verdict.risk <= riskOf(yardstick) + kRoundsAway;
    if (fair && verdict.judgement != Judgement::Blunder) return std::nullopt;
    return BetterMove{yardstick, riskOf(yardstick)};
}

}  // namespace mines
