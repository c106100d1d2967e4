#include "game/minesweeper/view/board/board_renderer.hpp"

namespace mines {

Tile tileFor(const Board& board, Cell cell, const Pointing& pointing, const Effects& effects) {
    const Cover cover = board.cover(cell);
    if (cover == Cover::Open) {
        return board.field()->isMine(cell) ? Tile::Exploded : numberTile(board.field()->number(cell));
    }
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

void BoardRenderer::draw(engine::Canvas& canvas, const Viewport& viewport, const Board& board, const Pointing& pointing,
                         const Effects& effects) const {
    const int side = viewport.cellSide();
    const engine::Color crest = board.phase() == Phase::Won ? theme_.palette().good : theme_.palette().bad;
    const auto light = [&](Cell cell, engine::Color color) {
        canvas.fillRounded(viewport.tileOf(cell), side / 8, color);
    };
    forEachPoint(viewport.visibleCells(), [&](Cell cell) {
        canvas.sprite(theme_.sheet(), static_cast<int>(tileFor(board, cell, pointing, effects)), viewport.areaOf(cell));
        if (const float veil = effects.veil(cell); veil > 0) {
            canvas.sprite(theme_.sheet(), static_cast<int>(Tile::Covered), viewport.areaOf(cell),
                          engine::kWhite.faded(veil));
        }
        if (const float glow = effects.glow(cell); glow > 0) light(cell, crest.faded(0.35F * glow));
    });
    if (pointing.cell && pointing.pressing == Pressing::Nothing && !board.isOpen(*pointing.cell)) {
        light(*pointing.cell, engine::kWhite.faded(0.14F));
    }
}

void BoardRenderer::drawRing(engine::Canvas& canvas, const Viewport& viewport, Cell cell, engine::Color color) const {
    const int side = viewport.cellSide();
    const int thickness = std::max(3, side / 11);
    const engine::Rect area = viewport.tileOf(cell).inset(-thickness / 2);
    canvas.outline(area.inset(-1), side / 4 + 1, thickness + 2, theme_.palette().background);
    canvas.outline(area, side / 4, thickness, color);
}

}  // namespace mines
