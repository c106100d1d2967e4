#include "game/minesweeper/training/exercises.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "game/minesweeper/solver/dealing/no_guess.hpp"

namespace mines {
namespace {

constexpr int kFewestUnknownCells = 5;

BoardSpec boardFor(Lesson lesson) {
    if (lesson <= Lesson::Chords) return {7, 5, 6};
    return lesson <= Lesson::OneTwoTwoOne ? BoardSpec{7, 5, 7} : BoardSpec{7, 5, 9};
}

Cell anyCellOf(engine::Size size, engine::Random& random) {
    return {random.below(size.w), random.below(size.h)};
}

void flagKnownMines(Board& board, const Knowledge& known) {
    forEachPoint(board.size(), [&](Cell cell) {
        if (known.fact(known.squareOf(cell)) == Fact::Mine && board.cover(cell) == Cover::Plain)
            board.play({Action::Mark, cell});
    });
}

/// A blank whose neighbours are still covered, and some numbers that prove nothing.
std::optional<Puzzle> blankToSpread(const Setup& setup, engine::Random& random) {
    const Cell blank = anyCellOf(setup.board.size(), random);
    const Minefield field = layMines(setup, blank);
    engine::Grid<Cover> covers(field.size(), Cover::Plain);
    covers[blank] = Cover::Open;
    for (int numbers = 0; numbers < 2; ++numbers) {
        const Cell cell = anyCellOf(field.size(), random);
        if (field.isMine(cell) || field.isBlank(cell) || kingDistance(cell, blank) < 3) return std::nullopt;
        covers[cell] = Cover::Open;
    }
    const Board board(setup, field, covers);
    return Puzzle(board, Task::OpenSafeCell, findCellToOpen(positionOf(board), blank).value());
}

/// `plain` is all that single numbers tell, and has a safe cell.
std::optional<Puzzle> bySingleNumbers(Lesson lesson, Board board, const Knowledge& plain) {
    if (std::ssize(plain.safeCells()) > plain.unknownCells()) return std::nullopt;
    if (lesson != Lesson::Flags) flagKnownMines(board, plain);
    auto hint = findHint(positionOf(board), {});
    if (hint->reason != Reason::OneNumber) return std::nullopt;
    if (lesson == Lesson::Flags) return Puzzle(board, Task::FlagMine, std::move(*hint));
    return Puzzle(board, lesson == Lesson::Chords ? Task::Chord : Task::OpenSafeCell, std::move(*hint));
}

/// Only where the easiest way on is the lesson's, from whichever side one looks.
std::optional<Puzzle> byPattern(Lesson lesson, const Board& board) {
    const Position position = positionOf(board);
    const auto [width, height] = board.size();
    std::optional<Hint> hint;
    for (const Cell from : {Cell{1, 1}, Cell{width - 2, height - 2}}) {
        hint = findCellToOpen(position, from);
        if (!hint || lessonOf(*hint) != lesson) return std::nullopt;
    }
    constexpr std::size_t kLongestChain = 4;
    if (hint->numbers.size() > kLongestChain || hint->pattern == Pattern::Combinations) return std::nullopt;
    return Puzzle(board, Task::OpenSafeCell, std::move(*hint));
}

/// Only where a few cells are clearly safer than all the others.
std::optional<Puzzle> byGuessing(const Board& board, const Knowledge& known, const Counter& counter) {
    constexpr double kHighestRisk = 0.25;
    constexpr double kClearGap = 0.12;
    Hint best{.reason = Reason::Guess, .merit = GuessMerit::Safest, .risk = 1};
    known.forEachUnknown([&](Square square) {
        if (counter.chance(square) >= best.risk) return;
        best.advice.cell = known.cellOf(square);
        best.risk = best.lowestRisk = counter.chance(square);
    });
    int good = 0;
    int nearlyGood = 0;
    known.forEachUnknown([&](Square square) {
        good += counter.chance(square) <= best.risk + Puzzle::kGuessTolerance ? 1 : 0;
        nearlyGood += counter.chance(square) <= best.risk + kClearGap ? 1 : 0;
    });
    if (best.risk > kHighestRisk || good != nearlyGood || 2 * good > known.unknownCells()) return std::nullopt;
    return Puzzle(board, Task::GuessWell, std::move(best));
}

std::optional<Puzzle> cutFrom(Board board, Lesson lesson, Counter& counter) {
    const bool takesMoreThanPairs = lesson >= Lesson::Corner131;
    while (!board.isOver()) {
        Knowledge known(positionOf(board));
        known.deduceSingles();
        if (known.unknownCells() < kFewestUnknownCells) break;
        if (lesson <= Lesson::Chords)
            return known.safeCells().empty() ? std::nullopt : bySingleNumbers(lesson, board, known);
        if (known.safeCells().empty()) {
            flagKnownMines(board, known);
            known.deduceAll();
            const bool pairsStick = known.safeCells().empty();
            if (pairsStick && counter.count(known) == CountStatus::Exact) counter.markCertain(known);
            if (known.safeCells().empty()) {
                flagKnownMines(board, known);
                return lesson == Lesson::Guessing ? byGuessing(board, known, counter) : std::nullopt;
            }
            auto puzzle = pairsStick == takesMoreThanPairs ? byPattern(lesson, board) : std::nullopt;
            if (puzzle) return puzzle;
        }
        for (const Square safe : known.safeCells()) board.play({Action::Open, known.cellOf(safe)});
    }
    return std::nullopt;
}

}  // namespace

Puzzle exerciseFor(Lesson lesson, Seed seed) {
    engine::Random random(seed);
    Counter counter;
    std::optional<Puzzle> puzzle;
    while (!puzzle) {
        const Setup setup{boardFor(lesson), kPuzzleRules, random.next()};
        Board board(setup);
        board.play({Action::Open, anyCellOf(board.size(), random)});
        puzzle = lesson == Lesson::Opening ? blankToSpread(setup, random) : cutFrom(board, lesson, counter);
    }
    return std::move(*puzzle);
}

Board tutorialBoard(Cell first) {
    constexpr BoardSpec kSmall{8, 6, 7};
    constexpr int kCellsLeftToOpen = 18;
    for (Seed seed = 1;; ++seed) {
        const Setup graded{kSmall, {.start = StartRule::NoGuess, .grade = Grade::Easy}, seed};
        Board board({kSmall, kPuzzleRules, seed}, dealMines(graded, first).value());
        Board begun = board;
        begun.play({Action::Open, first});
        if (kSmall.safeCells() - begun.safeCellsOpen() >= kCellsLeftToOpen) return board;
    }
}

}  // namespace mines
