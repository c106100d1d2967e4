#include "game/minesweeper/solver/dealing/fair_guess.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "game/minesweeper/solver/deduction/forced.hpp"
#include "game/minesweeper/solver/deduction/judge.hpp"

namespace mines {
namespace {

bool hitsMine(std::span<const Cell> cells, const Minefield& field) {
    return std::ranges::any_of(cells, [&](Cell cell) { return field.isMine(cell); });
}

}  // namespace

std::optional<Minefield> arrangementSparing(Knowledge knowledge, std::span<const Cell> cells, engine::Random& random) {
    for (const Cell cell : cells) {
        const Square square = knowledge.squareOf(cell);
        if (knowledge.fact(square) == Fact::Mine) return std::nullopt;
        if (knowledge.fact(square) == Fact::Unknown) knowledge.markSafe(square);
    }
    Counter counter;
    if (counter.count(knowledge) != CountStatus::Exact) return std::nullopt;
    return counter.sample(knowledge, random);
}

/// The arrangements fall into classes, by the first of the cells that is a mine. Each class in turn replaces the
/// arrangement so far with the chance of its share in all that have been counted.
std::optional<Minefield> arrangementHitting(Knowledge knowledge, std::span<const Cell> cells, engine::Random& random) {
    std::optional<Minefield> arrangement;
    BigCount counted = 0;
    Counter counter;
    for (const Cell cell : cells) {
        const Square square = knowledge.squareOf(cell);
        if (knowledge.fact(square) == Fact::Safe) continue;
        const bool isKnownMine = knowledge.fact(square) == Fact::Mine;
        Knowledge hit = knowledge;
        if (!isKnownMine) hit.markMine(square);
        if (counter.count(hit) == CountStatus::Exact) {
            counted += counter.arrangements();
            if (random.fraction() < counter.arrangements() / counted) arrangement = counter.sample(hit, random);
        }
        if (isKnownMine) break;
        knowledge.markSafe(square);
    }
    return arrangement;
}

bool needsRuling(Move move, const Board& board) {
    const Guessing guessing = board.setup().rules.guessing;
    if (guessing == Guessing::Luck || !board.field() || board.isOver() || !board.size().contains(move.cell))
        return false;
    const std::vector<Cell> cells = cellsOpenedBy(move, board);
    if (hitsMine(cells, *board.field())) return true;
    if (guessing == Guessing::Fair || cells.empty()) return false;
    Knowledge knowledge(positionOf(board));
    knowledge.deduceAll();
    return std::ranges::any_of(cells,
                               [&](Cell cell) { return knowledge.fact(knowledge.squareOf(cell)) != Fact::Safe; });
}

Ruling rulingOn(Move move, const Board& board) {
    const Setup& setup = board.setup();
    Knowledge knowledge(positionOf(board));
    Counter counter;
    const bool exact = counter.count(knowledge) == CountStatus::Exact;
    if (exact) counter.markCertain(knowledge);

    std::vector<Cell> guesses;
    for (const Cell cell : cellsOpenedBy(move, board)) {
        const Fact fact = knowledge.fact(knowledge.squareOf(cell));
        if (fact == Fact::Mine) return {};
        if (fact == Fact::Safe) continue;
        guesses.push_back(cell);
    }
    std::vector<Cell> needless;
    if (exact) needless = needlessAmong(knowledge, guesses, setup.rules.guessing, counter);
    if (hitsMine(needless, *board.field()) || guesses.empty()) return {};
    if (!exact) return {Intervention::Uncounted};

    engine::Random random(engine::scramble(setup.seed) + board.safeCellsOpen());
    if (setup.rules.guessing == Guessing::Strict && !needless.empty()) {
        if (hitsMine(guesses, *board.field())) return {};
        auto field = arrangementHitting(std::move(knowledge), guesses, random);
        return {field ? Intervention::Punishment : Intervention::Uncounted, std::move(field)};
    }
    if (!hitsMine(guesses, *board.field())) return {};
    for (const Cell cell : guesses) knowledge.markSafe(knowledge.squareOf(cell));
    const CountStatus spared = counter.count(knowledge);
    if (spared == CountStatus::Impossible) return {};  // a chord that was bound to hit one mine or another
    if (spared == CountStatus::TooHard) return {Intervention::Uncounted};
    return {Intervention::Rescue, counter.sample(knowledge, random)};
}

}  // namespace mines
