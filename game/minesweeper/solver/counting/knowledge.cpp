#include "game/minesweeper/solver/counting/knowledge.hpp"

namespace mines {

Knowledge::Knowledge(const BoardSpec& board)
    : size_(board.size()),
      stride_(board.width + kMargin),  // one margin serves the end of a row and the start of the next
      squares_((board.height + 2 * kMargin) * stride_ + 2 * kMargin),
      unknownCells_(size_.area()),
      unknownMines_(board.mines) {
    for (std::size_t d = 0; d < steps_.size(); ++d) steps_[d] = moved(0, kDirections[d]);
    constexpr NeighbourSet kAbove = 0b0000'0111;
    constexpr NeighbourSet kBelow = 0b1110'0000;
    constexpr NeighbourSet kLeft = 0b0010'1001;
    constexpr NeighbourSet kRight = 0b1001'0100;
    for (int y = 0; y < size_.h; ++y) {
        const NeighbourSet inside = without(without(0xff, y == 0 ? kAbove : 0), y == size_.h - 1 ? kBelow : 0);
        const std::span row = std::span(squares_).subspan(squareOf({0, y}), size_.w);
        std::fill(row.begin(), row.end(), Record{Fact::Unknown, inside});
        row.front().unknown = without(inside, kLeft);
        row.back().unknown = without(row.back().unknown, kRight);  // it may be the front too
    }
}

Knowledge::Knowledge(const Position& position)
    : Knowledge(BoardSpec{position.cells.size().w, position.cells.size().h, position.mines}) {
    // The same as reveal() for each number, but without looking at each clue several times.
    forEachPoint(size_, [&](Cell cell) {
        if (!isNumber(position.cells[cell])) return;
        const Square square = squareOf(cell);
        squares_[square].fact = Fact::Open;
        squares_[square].need = static_cast<std::int8_t>(position.cells[cell]);
        for (int d = 0; d < 8; ++d) squares_[square + steps_[d]].unknown &= static_cast<NeighbourSet>(~(0x80 >> d));
        clues_.push_back(square);
    });
    unknownCells_ -= static_cast<int>(clues_.size());
    for (const Square square : clues_) noteChange(square);
}

std::span<const Square> Knowledge::clues() {
    std::erase_if(clues_, [this](Square square) { return unknownAround(square) == 0; });
    return clues_;
}

inline void Knowledge::noteChange(Square clue) {
    Record& record = squares_[clue];
    if (record.unknown == 0 && record.need == 0) return;
    if (record.need <= 0 || record.need >= sizeOf(record.unknown)) {
        decisive_.push_back(clue);
    } else if (!record.awaitsPairs) {
        record.awaitsPairs = true;
        forPairs_.push_back(clue);
    }
}

void Knowledge::settle(Square square, Fact fact) {
    assert(squares_[square].fact == Fact::Unknown);
    const int mine = fact == Fact::Mine ? 1 : 0;
    squares_[square].fact = fact;
    --unknownCells_;
    unknownMines_ -= mine;
    // Which neighbours are clues is as good as random, so they are gathered without branching.
    unsigned clues = 0;
    Record* centre = &squares_[square];
#pragma GCC unroll 8
    for (int d = 0; d < 8; ++d) {
        Record& next = centre[steps_[d]];
        next.unknown &= static_cast<NeighbourSet>(~(0x80 >> d));
        next.need = static_cast<std::int8_t>(next.need - mine);
        clues |= static_cast<unsigned>(next.fact == Fact::Open) << d;
    }
    forEach(square, static_cast<NeighbourSet>(clues), [this](Square clue) { noteChange(clue); });
}

void Knowledge::markMine(Square square) {
    settle(square, Fact::Mine);
}

void Knowledge::markSafe(Square square) {
    settle(square, Fact::Safe);
    safe_.push_back(square);
}

void Knowledge::reveal(Square square, int number) {
    if (fact(square) == Fact::Unknown) settle(square, Fact::Safe);
    Record& record = squares_[square];
    record.fact = Fact::Open;
    record.need = static_cast<std::int8_t>(record.need + number);
    if (record.unknown != 0 && record.need != 0) clues_.push_back(square);
    // Most numbers are satisfied at once. Acting on that here saves queueing them.
    if (record.need == 0) return markAll(square, record.unknown, Fact::Safe);
    noteChange(square);
}

void Knowledge::shiftNumbersAround(Square square, int change) {
    forEach(square, 0xff, [&](Square next) {
        if (fact(next) != Fact::Open) return;
        squares_[next].need = static_cast<std::int8_t>(need(next) + change);
        noteChange(next);
    });
}

void Knowledge::markAll(Square centre, NeighbourSet set, Fact fact) {
    forEach(centre, set, [&](Square square) { fact == Fact::Mine ? markMine(square) : markSafe(square); });
}

void Knowledge::deduceSingles() {
    while (!decisive_.empty() && !contradiction_) {
        const Square clue = decisive_.back();
        decisive_.pop_back();
        const NeighbourSet unknown = unknownAround(clue);
        if (need(clue) < 0 || need(clue) > sizeOf(unknown)) {
            contradiction_ = clue;
        } else if (need(clue) == 0) {
            markAll(clue, unknown, Fact::Safe);
        } else if (need(clue) == sizeOf(unknown)) {
            markAll(clue, unknown, Fact::Mine);
        }
    }
}

PairDeduction Knowledge::compare(Square first, int offset) const {
    const Square second = moved(first, kNearby[offset]);
    const NeighbourSet onlyFirst = without(unknownAround(first), seenFromHere(offset, unknownAround(second)));
    if (onlyFirst == unknownAround(first) || need(first) - need(second) != sizeOf(onlyFirst)) return {};
    return {onlyFirst, without(unknownAround(second), seenFromHere(23 - offset, unknownAround(first)))};
}

void Knowledge::deduceNextPairs() {
    const Square clue = forPairs_.back();
    forPairs_.pop_back();
    squares_[clue].awaitsPairs = false;
    if (unknownAround(clue) == 0) return;

    const auto apply = [this](Square first, int offset) {
        const auto [mines, safe] = compare(first, offset);
        markAll(first, mines, Fact::Mine);
        markAll(moved(first, kNearby[offset]), safe, Fact::Safe);
    };
    unsigned others = 0;
    for (int offset = 0; offset < 24; ++offset) {
        const Record& other = squares_[moved(clue, kNearby[offset])];
        const unsigned shared = seenFromHere(offset, other.unknown) & unknownAround(clue);
        others |= (static_cast<unsigned>(other.fact == Fact::Open) & static_cast<unsigned>(shared != 0)) << offset;
    }
    for (; others != 0; others &= others - 1) {
        const int offset = std::countr_zero(others);
        apply(clue, offset);
        apply(moved(clue, kNearby[offset]), 23 - offset);
    }
}

void Knowledge::deduce() {
    for (deduceSingles(); safe_.empty() && !forPairs_.empty() && !contradiction_; deduceSingles()) deduceNextPairs();
}

void Knowledge::deduceAll() {
    for (deduceSingles(); !forPairs_.empty() && !contradiction_; deduceSingles()) deduceNextPairs();
}

std::optional<Square> Knowledge::takeSafe() {
    while (!safe_.empty()) {
        const Square square = safe_.back();
        safe_.pop_back();
        if (fact(square) == Fact::Safe) return square;
    }
    return std::nullopt;
}

}  // namespace mines
