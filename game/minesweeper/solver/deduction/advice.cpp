#include "game/minesweeper/solver/deduction/advice.hpp"

#include "engine/core/lists.hpp"
#include "game/minesweeper/solver/guessing/player.hpp"

namespace mines {

std::optional<Move> nextMoveFor(Advice advice, const Board& board) {
    const auto [goal, cell] = advice;
    if (board.isOver() || board.isOpen(cell) || (goal == Goal::Flag && board.cover(cell) == Cover::Flag))
        return std::nullopt;
    return Move{goal == Goal::Open && board.canOpen(cell) ? Action::Open : Action::Mark, cell};
}

std::vector<Advice> planFor(const Position& position, Cell from) {
    Knowledge knowledge(position);
    const Choice choice = Player().choose(knowledge);
    std::vector<Advice> plan;
    forEachPoint(knowledge.size(), [&](Cell cell) {
        const Fact fact = knowledge.fact(knowledge.squareOf(cell));
        if (fact == Fact::Safe) plan.push_back({Goal::Open, cell});
        if (fact == Fact::Mine && position.cells[cell] != Sight::Flagged) plan.push_back({Goal::Flag, cell});
    });
    engine::sortBy(plan, [&](Advice advice) { return kingDistance(advice.cell, from); });
    if (choice.risk != 0) plan.push_back({Goal::Open, knowledge.cellOf(choice.square)});
    return plan;
}

}  // namespace mines
