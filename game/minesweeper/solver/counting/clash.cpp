#include "game/minesweeper/solver/counting/clash.hpp"

#include "game/minesweeper/solver/counting/fewest_clues.hpp"
#include "game/minesweeper/solver/counting/odds.hpp"

namespace mines {
namespace {

std::optional<int> nearestTotalThatFits(Position position) {
    Knowledge plain(position);
    plain.deduceSingles();
    const int least = position.mines - plain.unknownMines();
    const int most = least + plain.unknownCells();
    const int from = std::clamp(position.mines, least, most);
    Counter counter;
    for (int away = 0; away <= most - least && counter.effort() < Counter::kMostWork; ++away) {
        for (const int total : {from + away, from - away}) {
            if (total < least || total > most) continue;
            position.mines = total;
            Knowledge knowledge(position);
            if (counter.count(knowledge) == CountStatus::Exact) return total;
        }
    }
    return std::nullopt;
}

}  // namespace

Clash clashIn(const Position& position) {
    const Knowledge seen(position);
    Clash clash;
    std::vector<Square> clues;
    forEachPoint(seen.size(), [&](Cell cell) {
        const Square square = seen.squareOf(cell);
        if (seen.fact(square) != Fact::Open) return;
        if (seen.need(square) > sizeOf(seen.unknownAround(square))) {
            clash.numbers.push_back(cell);
        } else if (seen.isClue(square)) {
            clues.push_back(square);
        }
    });

    Counter counter;
    const auto cannotHold = [&](std::span<const Square> some) {
        return counter.countLocally(seen, some) == CountStatus::Impossible;
    };
    while (counter.effort() < Counter::kMostWork && cannotHold(clues)) {
        for (const Square clue : fewestClues(clues, seen, *counter.culprit(), counter, cannotHold)) {
            clash.numbers.push_back(seen.cellOf(clue));
            std::erase(clues, clue);
        }
    }
    if (!clash.numbers.empty()) return clash;

    // The numbers may have been too many to count before single ones had settled some cells.
    if (const auto culprit = oddsOf(position, counter).culprit) return {{*culprit}};
    return {.nearestTotal = nearestTotalThatFits(position)};
}

}  // namespace mines
