#include "game/minesweeper/solver/deduction/hint.hpp"

#include <tuple>

#include "game/minesweeper/solver/counting/fewest_clues.hpp"
#include "game/minesweeper/solver/deduction/undecidable.hpp"
#include "game/minesweeper/solver/guessing/player.hpp"

namespace mines {
namespace {

/// Looks for the simplest proof of what is known to be certain.
class HintSearch {
public:
    HintSearch(const Position& position, Cell focus)
        : position_(position), focus_(focus), seen_(position), proven_(seen_) {
        counted_ = exact_ = odds_.count(proven_) == CountStatus::Exact;
        if (exact_) odds_.markCertain(proven_);
        forEachPoint(seen_.size(), [&](Cell cell) {
            const Square square = seen_.squareOf(cell);
            if (position.cells[cell] != Sight::Flagged) return;
            if (proven_.fact(square) == Fact::Mine) seen_.markMine(square);
            onlyWrongFlags_ = onlyWrongFlags_ || proven_.fact(square) == Fact::Safe;
        });
        const auto clues = seen_.clues();
        clues_.assign(clues.begin(), clues.end());
    }

    std::optional<Hint> proveMineAtFocus() {
        onlyFocus_ = true;
        return proven_.fact(seen_.squareOf(focus_)) == Fact::Mine ? find() : std::nullopt;
    }

    std::optional<Hint> proveFocus() {
        const Square square = seen_.squareOf(focus_);
        onlyFocus_ = true;
        if (proven_.fact(square) == Fact::Unknown) return std::nullopt;
        takePlainMinesAsSeen(square);
        return find();
    }

    /// A simple deduction within `reach` of the focus comes first.
    std::optional<Hint> findSafeCell(std::optional<int> reach) {
        onlySafeCells_ = true;
        takePlainMinesAsSeen();
        reach_ = reach;
        tryOneNumber();
        if (!best_) tryTwoNumbers();
        if (best_) return withEvidence(*best_);
        reach_.reset();
        return find();
    }

    std::optional<Hint> find() {
        for (const auto tier : {&HintSearch::tryOneNumber, &HintSearch::tryTwoNumbers, &HintSearch::tryChains,
                                &HintSearch::tryMineCount}) {
            (this->*tier)();
            if (best_) return withEvidence(*best_);
        }
        if (proven_.unknownCells() == 0) return std::nullopt;
        double lowest = 1;
        if (exact_) proven_.forEachUnknown([&](Square square) { lowest = std::min(lowest, odds_.chance(square)); });
        const Choice choice = Player().choose(proven_);
        if (choice.risk == 0)
            return withEvidence(
                hintAt(choice.square, Goal::Open, Reason::Chain, {}));  // quick rules in an uncountable position
        Hint hint = hintAt(choice.square, Goal::Open, choice.risk ? Reason::Guess : Reason::Uncounted, {});
        hint.risk = choice.risk.value_or(1);
        hint.lowestRisk = lowest;
        if (choice.risk && hint.risk <= lowest + 1e-9) hint.merit = GuessMerit::Safest;
        if (choice.isProvenBest) hint.merit = GuessMerit::Best;
        if (choice.risk && isInCoinFlip(proven_, choice.square)) hint.merit = GuessMerit::CoinFlip;
        return hint;
    }

private:
    void takePlainMinesAsSeen(std::optional<Square> except = {}) {
        for (const Square clue : clues_) {
            const NeighbourSet cells = seen_.unknownAround(clue);
            if (seen_.need(clue) != sizeOf(cells)) continue;
            seen_.forEach(clue, cells, [&](Square square) {
                if (square != except) seen_.markMine(square);
            });
        }
        const auto clues = seen_.clues();
        clues_.assign(clues.begin(), clues.end());
    }

    /// Adds the pattern, the proof, and the mines that it takes as known.
    Hint withEvidence(Hint hint) const {
        const Square target = seen_.squareOf(hint.advice.cell);
        if (hint.numbers.empty()) {
            hint.proof = proveOnBoard(seen_, target, hint.truth(), clues_, exact_ ? Total::Used : Total::Ignored);
            hint.numbers = numbersIn(hint.proof);
            hint.pattern = usesTotal(hint.proof) ? patternOfCount(seen_, target, hint.proof) : Pattern::Chain;
        } else {
            proveByNumbers(hint);
        }
        const auto add = [&](Cell cell) {
            if (seen_.fact(seen_.squareOf(cell)) == Fact::Mine) hint.provenMines.push_back(cell);
        };
        if (usesTotal(hint.proof)) {
            forEachPoint(seen_.size(), add);
            return hint;
        }
        for (const Cell number : hint.numbers) {
            forEachNeighbour(seen_.size(), number, [&](Cell next) {
                if (std::ranges::count(hint.provenMines, next) == 0) add(next);
            });
        }
        return hint;
    }

    void proveByNumbers(Hint& hint) const {
        const Square target = seen_.squareOf(hint.advice.cell);
        std::vector<Square> numbers;
        numbers.reserve(hint.numbers.size());
        for (const Cell number : hint.numbers) numbers.push_back(seen_.squareOf(number));
        const NamedProof named = classify(seen_, target, numbers);
        hint.pattern = named.pattern;
        hint.proof = proveOnBoard(seen_, target, hint.truth(), named.numbers, Total::Ignored);
        if (named.numbers == numbers) return;
        hint.reason = std::max(hint.reason, Reason::Chain);
        hint.numbers.clear();
        for (const Square number : named.numbers) hint.numbers.push_back(seen_.cellOf(number));
    }

    bool isWrongFlag(Square square, Goal goal) const {
        return goal == Goal::Open && position_.cells[seen_.cellOf(square)] == Sight::Flagged;
    }
    bool isWanted(Square square, Goal goal) const {
        if (onlySafeCells_ && goal != Goal::Open) return false;
        if (reach_ && kingDistance(seen_.cellOf(square), focus_) > *reach_) return false;
        return onlyFocus_ ? seen_.cellOf(square) == focus_ : !onlyWrongFlags_ || isWrongFlag(square, goal);
    }
    Goal provenGoal(Square square) const { return proven_.fact(square) == Fact::Mine ? Goal::Flag : Goal::Open; }

    Hint hintAt(Square square, Goal goal, Reason reason, std::span<const Square> numbers) const {
        Hint hint{{goal, seen_.cellOf(square)}, reason};
        for (const Square number : numbers) hint.numbers.push_back(seen_.cellOf(number));
        hint.wrongFlag = reason < Reason::Guess && isWrongFlag(square, goal);
        return hint;
    }

    void offer(Square square, Goal goal, Reason reason, std::span<const Square> numbers) {
        if (!isWanted(square, goal) || (goal == Goal::Flag && position_.cells[seen_.cellOf(square)] == Sight::Flagged))
            return;
        const auto rank = [&](std::size_t count, Advice advice) {
            return std::tuple(count, advice.goal, kingDistance(advice.cell, focus_));
        };
        if (best_ && rank(best_->numbers.size(), best_->advice) <= rank(numbers.size(), {goal, seen_.cellOf(square)}))
            return;
        best_ = hintAt(square, goal, reason, numbers);
    }

    void tryOneNumber() {
        for (const Square clue : clues_) {
            const NeighbourSet cells = seen_.unknownAround(clue);
            if (seen_.need(clue) != 0 && seen_.need(clue) != sizeOf(cells)) continue;
            const Goal goal = seen_.need(clue) == 0 ? Goal::Open : Goal::Flag;
            seen_.forEach(clue, cells, [&](Square square) { offer(square, goal, Reason::OneNumber, {&clue, 1}); });
        }
    }

    void tryTwoNumbers() {
        for (const Square first : clues_) {
            for (int offset = 0; offset < std::ssize(kNearby); ++offset) {
                const Square second = seen_.moved(first, kNearby[offset]);
                if (!seen_.isClue(second)) continue;
                const PairDeduction found = seen_.compare(first, offset);
                const std::array both{first, second};
                seen_.forEach(first, found.mines, [&](Square s) { offer(s, Goal::Flag, Reason::TwoNumbers, both); });
                seen_.forEach(second, found.safe, [&](Square s) { offer(s, Goal::Open, Reason::TwoNumbers, both); });
            }
        }
    }

    bool isCertain(Square square) const {
        return counter_.frontier().boxOf(square) && (counter_.chance(square) == 0 || counter_.chance(square) == 1);
    }

    bool proves(std::span<const Square> clues, Square square) {
        return counter_.countLocally(seen_, clues) == CountStatus::Exact && isCertain(square);
    }

    std::vector<Square> slimProof(Square square) {
        return fewestClues(clues_, seen_, square, counter_,
                           [&](std::span<const Square> clues) { return proves(clues, square); });
    }

    void tryChains() {
        constexpr std::size_t kMostTried = 16;
        counted_ = counted_ && counter_.countLocally(seen_, clues_) == CountStatus::Exact;
        if (!counted_) return;
        std::vector<std::pair<int, Square>> targets;
        seen_.forEachUnknown([&](Square square) {
            if (isCertain(square) && isWanted(square, provenGoal(square)))
                targets.emplace_back(kingDistance(seen_.cellOf(square), focus_), square);
        });
        std::sort(targets.begin(), targets.end());
        targets.resize(std::min(targets.size(), kMostTried));
        for (const auto& [distance, square] : targets)
            offer(square, provenGoal(square), Reason::Chain, slimProof(square));
    }

    void tryMineCount() {
        seen_.forEachUnknown([&](Square square) {
            if (proven_.fact(square) == Fact::Unknown) return;
            // If the numbers were too many to count on their own, we can't say that they weren't enough.
            offer(square, provenGoal(square), counted_ ? Reason::MineCount : Reason::Chain, {});
        });
    }

    const Position& position_;
    Cell focus_;
    Knowledge seen_;    ///< the numbers, and the flags that are proven right
    Knowledge proven_;  ///< everything that is certain
    Counter odds_;      ///< of the whole position
    Counter counter_;   ///< for parts of it
    std::vector<Square> clues_;
    bool exact_ = false;
    bool counted_ = false;  ///< without the number of mines too
    bool onlyWrongFlags_ = false;
    bool onlyFocus_ = false;
    bool onlySafeCells_ = false;
    std::optional<int> reach_;  ///< from the focus
    std::optional<Hint> best_;
};

}  // namespace

std::optional<Hint> findHint(const Position& position, Cell focus) {
    return HintSearch(position, focus).find();
}

std::optional<Hint> findCellToOpen(const Position& position, Cell focus) {
    constexpr int kNear = 5;
    return HintSearch(position, focus).findSafeCell(kNear);
}

std::optional<Hint> findEasiestCellToOpen(const Position& position, Cell focus) {
    return HintSearch(position, focus).findSafeCell(std::nullopt);
}

std::optional<Hint> proofOfMine(Position position, Cell cell) {
    position.cells[cell] = Sight::Covered;
    return HintSearch(position, cell).proveMineAtFocus();
}

std::optional<Hint> proofAt(Position position, Cell cell) {
    position.cells[cell] = Sight::Covered;
    return HintSearch(position, cell).proveFocus();
}

Hint firstClickHint(const Board& board, std::optional<Cell> knownStart) {
    const auto& [spec, rules, seed] = board.setup();
    const bool promised = knownStart || (!board.field() && rules.firstClickIsSafe());
    return {.advice = {Goal::Open, knownStart.value_or(openingMove(spec, rules.start))},
            .reason = Reason::FirstClick,
            .risk = promised ? 0 : static_cast<double>(spec.mines) / spec.size().area()};
}

}  // namespace mines
