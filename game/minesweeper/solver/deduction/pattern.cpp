#include "game/minesweeper/solver/deduction/pattern.hpp"

#include <algorithm>
#include <optional>

namespace mines {
namespace {

constexpr std::array<engine::Point, 4> kSides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

engine::Point offsetBetween(const Knowledge& seen, Square from, Square to) {
    return seen.cellOf(to) - seen.cellOf(from);
}

bool touch(const Knowledge& seen, Square a, Square b) {
    return kingDistance(seen.cellOf(a), seen.cellOf(b)) == 1;
}

bool shareASide(const Knowledge& seen, Square a, Square b) {
    return squaredDistance(seen.cellOf(a), seen.cellOf(b)) == 1;
}

std::vector<Square> sharedCells(const Knowledge& seen, Square a, Square b) {
    std::vector<Square> shared;
    seen.forEach(a, seen.unknownAround(a), [&](Square cell) {
        if (touch(seen, cell, b)) shared.push_back(cell);
    });
    return shared;
}

int cellsAround(const Knowledge& seen, Square clue) {
    return sizeOf(seen.unknownAround(clue));
}

bool areReduced(const Knowledge& seen, std::span<const Square> numbers) {
    bool found = false;
    for (const Square number : numbers)
        seen.forEach(number, 0xff, [&](Square next) { found = found || seen.fact(next) == Fact::Mine; });
    return found;
}

/// A 1, one or two 2s and a 1, in a line from `first`, where each 2 has only the three cells of a wall.
std::optional<std::vector<Square>> wallFrom(const Knowledge& seen, Square first, engine::Point along) {
    if (!seen.isClue(first) || seen.need(first) != 1) return std::nullopt;
    for (const int side : {-1, 1}) {
        const engine::Point across{along.y * side, along.x * side};
        const auto isTwoOnWall = [&](Square clue) {
            const auto isUnknown = [&](int step) {
                return seen.fact(seen.moved(clue, across + along * step)) == Fact::Unknown;
            };
            return seen.isClue(clue) && seen.need(clue) == 2 && cellsAround(seen, clue) == 3 && isUnknown(-1) &&
                   isUnknown(0) && isUnknown(1);
        };
        std::vector<Square> line{first};
        Square next = seen.moved(first, along);
        for (; line.size() < 3 && isTwoOnWall(next); next = seen.moved(next, along)) line.push_back(next);
        if (line.size() == 1 || !seen.isClue(next) || seen.need(next) != 1) continue;
        line.push_back(next);
        return line;
    }
    return std::nullopt;
}

/// Such a line settles every cell that it touches.
std::optional<NamedProof> wallAround(const Knowledge& seen, Square target) {
    const Cell cell = seen.cellOf(target);
    const engine::Rect near =
        engine::Rect{cell.x - 4, cell.y - 4, 6, 6}.intersection(engine::Rect::of({}, seen.size()));
    std::optional<NamedProof> easiest;
    forEachPoint(near, [&](Cell first) {
        for (const engine::Point along : std::span(kSides).first(2)) {
            const auto line = wallFrom(seen, seen.squareOf(first), along);
            if (!line || std::ranges::none_of(*line, [&](Square clue) { return touch(seen, clue, target); })) continue;
            Pattern pattern = line->size() == 3 ? Pattern::OneTwoOne : Pattern::OneTwoTwoOne;
            if (areReduced(seen, *line))
                pattern = line->size() == 3 ? Pattern::ReducedOneTwoOne : Pattern::ReducedOneTwoTwoOne;
            if (!easiest || pattern < easiest->pattern) easiest = {pattern, *line};
        }
    });
    return easiest;
}

/// `more` needs at least as many mines as `less`; its own cells are mines, and those of `less` are safe.
Pattern patternOfPair(const Knowledge& seen, Square more, Square less, PairDeduction found) {
    const std::vector<Square> shared = sharedCells(seen, more, less);
    const int mines = sizeOf(found.mines);
    const int safe = sizeOf(found.safe);
    if (shared.size() >= 3) {
        if (mines == 0) return Pattern::Triangle1;
        if (mines > 1) return Pattern::Triangle4;
        return seen.need(less) == 1 ? Pattern::Triangle2 : Pattern::Triangle3;
    }
    const bool acrossHole = shareASide(seen, more, less) && !touch(seen, shared.front(), shared.back());
    if (acrossHole && mines > 0) return Pattern::Triangle5;
    if (acrossHole) return shareASide(seen, shared.front(), less) ? Pattern::Hole1 : Pattern::Hole2;
    if (mines == 0 && squaredDistance(offsetBetween(seen, more, less), {}) == 4) return Pattern::Hole3;

    if (areReduced(seen, std::array{more, less})) return mines == 0 ? Pattern::ReducedOneOne : Pattern::ReducedOneTwo;
    if (mines == 0) return safe > 1 ? Pattern::OneOnePlus : Pattern::OneOne;
    if (safe == 0) return mines > 1 ? Pattern::OneTwoPlus : Pattern::OneTwo;
    return mines > 1 ? Pattern::OneTwoClassicPlus : Pattern::OneTwoClassic;
}

void settleAround(Knowledge& seen, Square centre, NeighbourSet cells, Fact fact) {
    seen.forEach(centre, cells, [&](Square cell) { fact == Fact::Mine ? seen.markMine(cell) : seen.markSafe(cell); });
}

/// Draws all conclusions from these numbers alone, one at a time.
void applySingles(Knowledge& seen, std::span<const Square> numbers) {
    for (int unknown = -1; unknown != seen.unknownCells();) {
        unknown = seen.unknownCells();
        for (const Square clue : numbers) {
            if (seen.need(clue) == 0) settleAround(seen, clue, seen.unknownAround(clue), Fact::Safe);
            if (seen.need(clue) == cellsAround(seen, clue))
                settleAround(seen, clue, seen.unknownAround(clue), Fact::Mine);
        }
    }
}

/// Takes the easiest step that two of the numbers allow, and names it.
std::optional<Pattern> applyPair(Knowledge& seen, std::span<const Square> numbers) {
    struct PairStep {
        Pattern pattern;
        Square more;
        Square less;
        PairDeduction found;
    };
    std::optional<PairStep> easiest;
    for (const Square more : numbers) {
        for (int offset = 0; offset < std::ssize(kNearby); ++offset) {
            const Square less = seen.moved(more, kNearby[offset]);
            if (!seen.isClue(less) || std::ranges::find(numbers, less) == numbers.end()) continue;
            const PairDeduction found = seen.compare(more, offset);
            if (found.mines == 0 && found.safe == 0) continue;
            const Pattern pattern = patternOfPair(seen, more, less, found);
            if (!easiest || pattern < easiest->pattern) easiest = {pattern, more, less, found};
        }
    }
    if (!easiest) return std::nullopt;
    settleAround(seen, easiest->more, easiest->found.mines, Fact::Mine);
    settleAround(seen, easiest->less, easiest->found.safe, Fact::Safe);
    return easiest->pattern;
}

/// With `a` and `b` on two sides of `hub` that meet.
bool isCorner(const Knowledge& seen, Square a, Square hub, Square b) {
    return shareASide(seen, a, hub) && shareASide(seen, b, hub) && touch(seen, a, b);
}

/// For numbers of which no two prove anything.
Pattern patternOfShape(const Knowledge& seen, std::vector<Square> numbers) {
    if (numbers.size() < 3 || numbers.size() > 4) return Pattern::Chain;
    std::ranges::sort(numbers);
    do {
        std::vector<int> needs;
        needs.reserve(numbers.size());
        for (const Square clue : numbers) needs.push_back(seen.need(clue));
        const Square a = numbers[0];
        const Square hub = numbers[1];
        const Square b = numbers[2];
        if (isCorner(seen, a, hub, b)) {
            if (needs == std::vector{1, 3, 1}) return Pattern::Corner131;
            if (needs == std::vector{2, 2, 2}) return Pattern::Corner222;
            if (needs == std::vector{1, 3, 2, 1}) return Pattern::Tee;
        }
        const int withA = static_cast<int>(sharedCells(seen, hub, a).size());
        const int withB = static_cast<int>(sharedCells(seen, hub, b).size());
        const bool splitsHub = withA + withB == cellsAround(seen, hub) && sharedCells(seen, a, b).empty();
        if (needs == std::vector{1, 2, 1} && splitsHub && withA < cellsAround(seen, a) && withB < cellsAround(seen, b))
            return Pattern::TwoBetweenOnes;
    } while (std::ranges::next_permutation(numbers).found);
    return Pattern::Chain;
}

}  // namespace

NamedProof classify(Knowledge seen, Square target, std::span<const Square> numbers) {
    NamedProof proof{.numbers = {numbers.begin(), numbers.end()}};
    const auto wall = wallAround(seen, target);
    applySingles(seen, numbers);
    if (seen.fact(target) != Fact::Unknown) {
        proof.pattern = seen.fact(target) == Fact::Mine ? Pattern::AllMines : Pattern::AllSafe;
        return proof;
    }
    if (wall) return *wall;

    std::vector<Square> undecided = proof.numbers;
    std::erase_if(undecided, [&](Square clue) { return !seen.isClue(clue); });
    proof.pattern = patternOfShape(seen, undecided);
    const auto first = applyPair(seen, numbers);
    for (auto step = first; step; step = applyPair(seen, numbers)) applySingles(seen, numbers);
    if (first && seen.fact(target) != Fact::Unknown) proof.pattern = *first;
    return proof;
}

Pattern patternOfCount(const Knowledge& seen, Square target, const BoardProof& proof) {
    bool touchesNumber = false;
    seen.forEach(target, 0xff, [&](Square next) { touchesNumber = touchesNumber || seen.isClue(next); });
    const bool isPlain = proof.size() == 1 && (proof[0].kind == StepKind::CountMines || !touchesNumber);
    return isPlain ? Pattern::MineCounting : Pattern::Combinations;
}

}  // namespace mines
