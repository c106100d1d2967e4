#include "game/minesweeper/play/edits.hpp"

#include <functional>

#include "game/minesweeper/solver/counting/counter.hpp"

namespace mines {

Study blankStudy(const BoardSpec& board, Sight everywhere) {
    return {Position{{board.size(), everywhere}, board.mines}};
}

Study resized(Study study, const BoardSpec& board) {
    Position position = blankStudy(board).position;
    forEachPoint(board.size(), [&](Cell cell) {
        if (study.position.cells.size().contains(cell)) position.cells[cell] = study.position.cells[cell];
    });
    study.position = std::move(position);
    study.lacksTotal = false;
    return study;
}

std::optional<GameLog> gameFrom(const Study& study, const Rules& own, Seed seed) {
    const Position& position = study.position;
    const auto covered = std::ranges::count_if(position.cells.values(), std::not_fn(isNumber));
    if (position.mines < 1 || position.mines >= covered) return std::nullopt;
    std::optional<Minefield> field = study.field;
    if (!field || !fits(*field, position)) {
        Counter counter;
        Knowledge knowledge(position);
        if (counter.count(knowledge) != CountStatus::Exact) return std::nullopt;
        engine::Random random(seed);
        field = counter.sample(knowledge, random);
    }
    engine::Grid<Cover> covers(field->size(), Cover::Plain);
    forEachPoint(field->size(), [&](Cell cell) {
        if (isNumber(position.cells[cell])) covers[cell] = Cover::Open;
        if (position.cells[cell] == Sight::Flagged) covers[cell] = Cover::Flag;
    });
    const Rules rules{.flags = own.flags, .questionMarks = own.questionMarks, .obviousMines = own.obviousMines};
    return GameLog{.setup = {field->spec(), rules, seed}, .field = std::move(field), .prepared = std::move(covers)};
}

HandBoard resized(const HandBoard& board, engine::Size size) {
    std::vector<Cell> mines = board.field.mines();
    std::erase_if(mines, [&](Cell mine) { return !size.contains(mine); });
    return {Minefield(size, mines), size.contains(board.start.value_or(Cell{})) ? board.start : std::nullopt};
}

HandBoard withMine(HandBoard board, Cell cell, bool isMine) {
    std::vector<Cell> mines = board.field.mines();
    std::erase(mines, cell);
    if (isMine) mines.push_back(cell);
    board.field = Minefield(board.field.size(), mines);
    return board;
}

std::optional<SharedBoard> sharedBoardOf(const HandBoard& board) {
    if (board.field.spec().problem()) return std::nullopt;
    const Cell start = board.start && !board.field.isMine(*board.start) ? *board.start : safeStartOn(board.field);
    return SharedBoard{SharedBoard::Source::Mines, {board.field.spec(), {StartRule::Safe}}, board.field, start};
}

}  // namespace mines
