#include "game/minesweeper/solver/deduction/board_proof.hpp"

#include <algorithm>
#include <map>

#include "game/minesweeper/solver/proof/prover.hpp"

namespace mines {

BoardProof proveOnBoard(const Knowledge& seen, Square target, Known truth, std::span<const Square> numbers,
                        Total total) {
    std::vector<Square> cells;
    std::map<Square, int> indices;
    const auto indexOf = [&](Square square) {
        const auto [entry, isNew] = indices.try_emplace(square, std::ssize(cells));
        if (isNew) cells.push_back(square);
        return entry->second;
    };
    indexOf(target);
    ClueSet set;
    for (const Square number : numbers) {
        Clue& clue = set.clues.emplace_back(Clue{.values = {seen.need(number)}});
        seen.forEach(number, seen.unknownAround(number), [&](Square cell) { clue.cells.push_back(indexOf(cell)); });
    }
    if (total == Total::Used) {
        seen.forEachUnknown(indexOf);
        set.total = seen.unknownMines();
    }
    set.cellCount = static_cast<int>(cells.size());

    const auto placesOf = [&](const std::vector<int>& ids, std::span<const Square> squares) {
        std::vector<Cell> places;
        places.reserve(ids.size());
        for (const int id : ids) places.push_back(seen.cellOf(squares[id]));
        return places;
    };
    BoardProof proof;
    for (const ProofStep<int>& step : prove(set, 0, truth)) {
        proof.push_back({step.kind, placesOf(step.clues, numbers), step.usesTotal, step.refutes,
                         placesOf(step.mines, cells), placesOf(step.safe, cells), placesOf(step.shared, cells),
                         step.need, step.room});
    }
    return proof;
}

std::vector<Cell> numbersIn(const BoardProof& proof) {
    std::vector<Cell> numbers;
    for (const ProofStep<Cell>& step : proof) {
        for (const Cell number : step.clues) {
            if (std::ranges::find(numbers, number) == numbers.end()) numbers.push_back(number);
        }
    }
    return numbers;
}

bool usesTotal(const BoardProof& proof) {
    return std::ranges::any_of(proof, &ProofStep<Cell>::usesTotal);
}

BoardProof withPlainMinesProved(BoardProof proof, std::span<const Cell> mines, const Position& position) {
    Knowledge known(position);
    BoardProof whole;
    for (const Cell mine : mines) {
        known.forEach(known.squareOf(mine), 0xff, [&](Square number) {
            if (known.fact(known.squareOf(mine)) == Fact::Mine || !known.isClue(number) ||
                known.need(number) != sizeOf(known.unknownAround(number)))
                return;
            whole.push_back({StepKind::Filled, {known.cellOf(number)}});
            known.forEach(number, known.unknownAround(number), [&](Square cell) {
                known.markMine(cell);
                whole.back().mines.push_back(known.cellOf(cell));
            });
        });
    }
    const int added = static_cast<int>(whole.size());
    for (ProofStep<Cell>& step : proof) {
        if (step.refutes) *step.refutes += added;
        whole.push_back(std::move(step));
    }
    return whole;
}

}  // namespace mines
