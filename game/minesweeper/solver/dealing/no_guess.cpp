#include "game/minesweeper/solver/dealing/no_guess.hpp"

#include "game/minesweeper/rules/notation.hpp"
#include "game/minesweeper/solver/counting/counter.hpp"
#include "game/minesweeper/solver/dealing/grade.hpp"

namespace mines {
namespace {

/// Cells looked at, in all, before giving up.
constexpr std::int64_t kNoGuessSteps = 12'000'000;

/// An arrangement that can be changed, and a solver's way through it.
class Workbench {
public:
    Workbench(const Setup& setup, Cell first)
        : board_(setup.board),
          first_(first),
          usesPairs_(setup.rules.grade != Grade::Easy),
          random_(setup.seed),
          blank_(board_),
          mine_(blank_.squareCount()),
          number_(blank_.squareCount()) {
        forEachPoint(board_.size(), [&](Cell cell) {
            if (kingDistance(cell, first) > 1) movable_.push_back(blank_.squareOf(cell));
        });
    }

    bool hasSteps() const { return steps_ + odds_.effort() / 8 < kNoGuessSteps; }
    /// Whether the mines fit around an opening.
    bool hasRoom() const { return board_.mines <= std::ssize(movable_); }

    /// Uniformly, away from the first click.
    void shuffle() {
        std::fill(mine_.begin(), mine_.end(), 0);
        std::fill(number_.begin(), number_.end(), 0);
        for (int i = 0; i < board_.mines; ++i) {
            std::swap(movable_[i], movable_[i + random_.below(static_cast<int>(movable_.size()) - i)]);
            change(movable_[i], +1);
        }
        steps_ += board_.mines;
    }

    void load(const Minefield& field) {
        forEachPoint(board_.size(), [&](Cell cell) {
            const Square square = blank_.squareOf(cell);
            change(square, (field.isMine(cell) ? 1 : 0) - mine_[square]);
        });
    }

    Minefield field() const {
        std::vector<Cell> mines;
        for (Square square = 0; square < std::ssize(mine_); ++square) {
            if (mine_[square] != 0) mines.push_back(blank_.cellOf(square));
        }
        return {board_.size(), mines};
    }

    /// With every deduction that there is.
    bool isSolvable() {
        if (hasSealedPair()) return false;
        for (restart(); !advance();) {
            if (odds_.count(knowledge_) != CountStatus::Exact || !odds_.markCertain(knowledge_)) return false;
        }
        return true;
    }

    /// Solves from the start with the quick deductions, and moves mines wherever it sticks. That changes numbers that
    /// it has used, so only a pass that moves nothing proves the board. Says whether this was one.
    bool repairPass() {
        bool untouched = true;
        for (restart(); !advance(); untouched = false) {
            if (!hasSteps() || !unstick()) return false;
        }
        return untouched;
    }

private:
    void change(Square square, int by) {
        mine_[square] = static_cast<std::int8_t>(mine_[square] + by);
        blank_.forEach(square, 0xff,
                       [&](Square next) { number_[next] = static_cast<std::int8_t>(number_[next] + by); });
    }

    /// A mine that could trade places with the cell beside it without changing any number dooms the board. Finding
    /// one is much quicker than solving.
    bool hasSealedPair() const {
        const auto blind = [&](Square square) { return mine_[square] != 0 || blank_.fact(square) == Fact::Outside; };
        const int down = blank_.moved(0, {0, 1});
        const auto sealed = [&](Square mine, int along, int across) {
            const auto wall = [&](Square middle) {
                return blind(middle) && blind(middle - across) && blind(middle + across);
            };
            return wall(mine - along) && !blind(mine + along) && wall(mine + 2 * along);
        };
        return hasRoom() && std::any_of(movable_.begin(), movable_.begin() + board_.mines, [&](Square mine) {
                   return sealed(mine, 1, down) || sealed(mine, -1, down) || sealed(mine, down, 1) ||
                          sealed(mine, -down, 1);
               });
    }

    void restart() {
        knowledge_ = blank_;
        knowledge_.markSafe(blank_.squareOf(first_));
        steps_ += board_.size().area();
    }

    /// Opens all that the quick deductions allow. Says whether the rest is decided by the number of mines alone.
    bool advance() {
        do {
            while (const auto safe = knowledge_.takeSafe()) knowledge_.reveal(*safe, number_[*safe]);
            if (usesPairs_) {
                knowledge_.deduce();
            } else {
                knowledge_.deduceSingles();
            }
        } while (!knowledge_.safeCells().empty());
        return knowledge_.unknownMines() == 0 || knowledge_.unknownMines() == knowledge_.unknownCells();
    }

    template <class T>
    T pick(std::span<const T> from) {
        return from[random_.below(static_cast<int>(from.size()))];
    }

    /// Any movable cell that is wanted. Tries a few at random before it looks at them all.
    template <class Wanted>
    std::optional<Square> findMovable(Wanted wanted) {
        for (int attempt = 0; attempt < 24; ++attempt) {
            if (const auto square = pick<Square>(movable_); wanted(square)) return square;
        }
        const auto from = movable_.begin() + random_.below(static_cast<int>(movable_.size()));
        auto found = std::find_if(from, movable_.end(), wanted);
        if (found == movable_.end()) {
            const auto earlier = std::find_if(movable_.begin(), from, wanted);
            if (earlier != from) found = earlier;
        }
        steps_ += (found == movable_.end() ? std::ssize(movable_)
                                           : (found - from + std::ssize(movable_)) % std::ssize(movable_)) /
                  8;
        return found == movable_.end() ? std::nullopt : std::optional(*found);
    }

    /// Turns a mine into a safe cell or the other way round, and does the opposite somewhere away from `centre`: among
    /// the unknown cells if it can. Says whether the pass can go on, which it can't once a known cell has changed.
    bool trade(Square square, Square centre) {
        const int by = mine_[square] != 0 ? -1 : +1;
        const Cell middle = blank_.cellOf(centre);
        const auto opposite = [&](Square other) {
            return mine_[other] != mine_[square] && kingDistance(blank_.cellOf(other), middle) > 1;
        };
        const auto isUnknown = [&](Square other) { return knowledge_.fact(other) == Fact::Unknown; };
        auto partner = findMovable([&](Square other) { return isUnknown(other) && opposite(other); });
        if (!partner) partner = findMovable(opposite);
        if (!partner) return false;
        change(square, by);
        change(*partner, -by);
        if (!isUnknown(square) || !isUnknown(*partner)) return false;
        knowledge_.shiftNumbersAround(square, by);
        knowledge_.shiftNumbersAround(*partner, -by);
        return true;
    }

    /// Makes one number decisive, by emptying or filling its unknown cells. Says whether the pass can go on.
    bool unstick() {
        const auto clues = knowledge_.clues();
        steps_ += std::ssize(clues) / 4 + 20;
        if (clues.empty()) {
            // Walled in by mines: take one out of the wall.
            const auto brick = findMovable(
                [&](Square s) { return knowledge_.fact(s) == Fact::Mine && knowledge_.unknownAround(s) != 0; });
            if (brick) trade(*brick, *brick);
            return false;
        }
        // Filling when the rest is denser than the board, and emptying when not, keeps mines from piling up at the end.
        const bool fill = std::int64_t{knowledge_.unknownMines()} * board_.size().area() >
                              std::int64_t{board_.mines} * knowledge_.unknownCells() &&
                          random_.below(4) > 0;
        const auto trades = [&](Square clue) {
            return fill ? sizeOf(knowledge_.unknownAround(clue)) - knowledge_.need(clue) : knowledge_.need(clue);
        };
        Square clue = pick(clues);
        for (int attempt = 0; attempt < 4 && trades(clue) > 1; ++attempt) {
            if (const Square other = pick(clues); trades(other) < trades(clue)) clue = other;
        }
        bool goOn = true;
        knowledge_.forEach(clue, knowledge_.unknownAround(clue), [&](Square square) {
            if ((mine_[square] != 0) != fill) goOn = trade(square, clue) && goOn;
        });
        return goOn;
    }

    BoardSpec board_;
    Cell first_;
    bool usesPairs_;
    engine::Random random_;
    Knowledge blank_;
    std::vector<std::int8_t> mine_;
    std::vector<std::int8_t> number_;
    std::vector<Square> movable_;  ///< all but the opening; after shuffle() the mines come first
    Knowledge knowledge_;
    Counter odds_;
    std::int64_t steps_ = 0;
};

bool hasItsGrade(const Minefield& field, const Setup& setup, Cell first) {
    return !setup.rules.grade || gradeOf(field, first) == setup.rules.grade;
}

/// On a board with no room for an opening, all that is left to chance is next to the first click.
std::optional<Minefield> dealCrowded(Workbench& bench, Setup setup, Cell first) {
    engine::Random seeds(setup.seed);
    for (int attempt = 0; attempt < 20; ++attempt) {
        setup.seed = seeds.next();
        bench.load(layMines(setup, first));
        if (bench.isSolvable() && hasItsGrade(bench.field(), setup, first)) return bench.field();
    }
    return std::nullopt;
}

std::optional<Minefield> dealByRepair(Workbench& bench, const Setup& setup, Cell first) {
    constexpr int kMostOfOtherGrades = 10'000;
    const int passesPerArrangement = 200 + setup.board.size().area() / 4;
    for (int misses = 0; misses < kMostOfOtherGrades && bench.hasSteps();) {
        bench.shuffle();
        for (int pass = 0; pass < passesPerArrangement && bench.hasSteps(); ++pass) {
            if (!bench.repairPass()) continue;
            if (hasItsGrade(bench.field(), setup, first)) return bench.field();
            ++misses;
            break;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Minefield> dealMines(const Setup& setup, Cell first) {
    if (setup.rules.start != StartRule::NoGuess) return layMines(setup, first);
    Workbench bench(setup, first);
    if (!bench.hasRoom()) return dealCrowded(bench, setup, first);

    if (setup.rules.grade >= Grade::Hard) return searchForHardSteps(setup, first);

    // Drawing until one is solvable is uniform, and worth trying as long as a fair share are.
    const bool standard = !nameOf(kLevelNames, setup.board).empty() && !setup.rules.grade;
    const int cells = setup.board.size().area();
    const bool sparse = setup.board.mines * 100 <= cells * (cells <= 1000 ? 22 : 12);
    for (int draws = sparse ? 100'000 / cells : 0; standard || draws > 0; --draws) {
        bench.shuffle();
        if (bench.isSolvable() && hasItsGrade(bench.field(), setup, first)) return bench.field();
    }
    return dealByRepair(bench, setup, first);
}

}  // namespace mines
