#include "game/minesweeper/view/board/tiles.hpp"

namespace mines {

Tile tileFor(const Board& board, Cell cell, const Pointing& pointing, const Effects& effects) {
    const Cover cover = board.cover(cell);
    if (board.hadWrongFlag(cell)) return Tile::WrongFlag;
    if (cover == Cover::Open)
        return board.field()->isMine(cell) ? Tile::Exploded : numberTile(board.field()->number(cell));
    if (board.isOver() && effects.hasReached(cell)) {
        const bool mine = board.field()->isMine(cell);
        if (mine) return cover == Cover::Flag || board.phase() == Phase::Won ? Tile::Flag : Tile::Mine;
        if (cover == Cover::Flag) return Tile::WrongFlag;
    }
    const bool pressed = pointing.presses(cell);
    if (cover == Cover::Question) return pressed ? Tile::PressedQuestion : Tile::Question;
    // A chord never opens a flag; a single click may.
    const bool givesWay = cover == Cover::Plain || (pointing.pressing == Pressing::OneCell && board.canOpen(cell));
    if (pressed && givesWay) return Tile::Pressed;
    return cover == Cover::Flag ? Tile::Flag : Tile::Covered;
}

Tile tileFor(Sight sight) {
    if (isNumber(sight)) return numberTile(static_cast<int>(sight));
    return sight == Sight::Flagged ? Tile::Flag : Tile::Covered;
}

Cover coverOf(Tile tile) {
    switch (tile) {
        case Tile::Flag:
        case Tile::WrongFlag: return Cover::Flag;
        case Tile::Question:
        case Tile::PressedQuestion: return Cover::Question;
        case Tile::Covered:
        case Tile::Pressed:
        case Tile::Mine: return Cover::Plain;
        default: return Cover::Open;
    }
}

}  // namespace mines
