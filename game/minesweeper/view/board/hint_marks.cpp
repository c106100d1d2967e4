#include "game/minesweeper/view/board/hint_marks.hpp"

#include "game/common/ui/widgets.hpp"
#include "game/minesweeper/view/board/symbols.hpp"
#include "game/minesweeper/view/proof/step_badge.hpp"

namespace mines {
namespace {

using engine::Rect;

struct ProofPainter {
    engine::Canvas& canvas;
    const common::Palette& palette;
    const Viewport& viewport;

    void badge(Cell cell, std::string_view label, engine::Color color) const {
        drawCornerBadge(canvas, palette, viewport.tileOf(cell), label, color);
    }

    void light(Cell cell, engine::Color color, float strength) const {
        const Rect tile = viewport.tileOf(cell);
        canvas.fillRounded(tile, tile.w / 8, color.faded(0.2F * strength));
        canvas.outline(tile, tile.w / 8, std::max(1, tile.w / 20), color.faded(strength));
    }

    void settled(const ProofStep<Cell>& step, float strength) const {
        const Rect inView = viewport.visibleCells();
        for (const Known supposed : {Known::Mine, Known::Safe}) {
            for (const Cell cell : supposed == Known::Mine ? step.mines : step.safe) {
                if (inView.contains(cell)) drawSupposed(canvas, palette, viewport.tileOf(cell), supposed, strength);
            }
        }
    }

    void shared(const ProofStep<Cell>& step) const {
        for (const Cell cell : step.shared)
            canvas.fillRounded(viewport.tileOf(cell), viewport.cellSide() / 8, palette.warning.faded(0.4F));
    }

    void letters(const ProofStep<Cell>& step) const {
        if (step.kind != StepKind::Shared) return;
        badge(step.clues[0], "A", colorOf(roleOf(step), palette));
        badge(step.clues[1], "B", colorOf(roleOf(step), palette));
    }

    void marks(const BoardProof& proof, int current) const {
        constexpr float kEarlier = 0.65F;
        shared(proof[current]);
        for (const int index : stepsStandingAt(proof, current)) {
            const ProofStep<Cell>& step = proof[index];
            const bool isCurrent = index == current;
            if (!isCurrent || !step.refutes) settled(step, isCurrent ? 1 : kEarlier);
            if (step.refutes && !isCurrent) continue;
            for (const Cell number : step.clues)
                light(number, colorOf(roleOf(step), palette), isCurrent ? 1 : kEarlier);
        }
    }

    void labels(const BoardProof& proof, int current) const {
        for (const int index : stepsStandingAt(proof, current)) {
            const ProofStep<Cell>& step = proof[index];
            if (step.refutes && index != current) continue;
            const std::vector<Cell>& supposed = step.mines.empty() ? step.safe : step.mines;
            for (const Cell cell : step.kind == StepKind::Suppose ? supposed : step.clues)
                badge(cell, std::to_string(index + 1), colorOf(roleOf(step), palette));
        }
    }
};

engine::Color ringColorOf(const Hint& hint, const common::Palette& palette) {
    if (hint.isGuess()) return palette.warning;
    return hint.advice.goal == Goal::Open ? palette.good : palette.bad;
}

}  // namespace

void drawHint(engine::Canvas& canvas, const Theme& theme, const Viewport& viewport, const Hint& hint, int step,
              const TileSource& tileOf) {
    const common::Palette& palette = theme.palette();
    const ProofPainter painter{canvas, palette, viewport};

    // Plain tiles, whatever the odds have left there.
    const auto isFlagged = [&](Cell cell) { return coverOf(tileOf(cell)) == Cover::Flag; };
    const auto show = [&](Cell cell, Tile tile) {
        canvas.sprite(theme.sheet(), static_cast<int>(tile), viewport.areaOf(cell));
    };
    for (const Cell mine : hint.provenMines) {
        if (!viewport.visibleCells().contains(mine)) continue;
        show(mine, isFlagged(mine) ? Tile::Flag : Tile::Covered);
        if (!isFlagged(mine)) drawProvenMine(canvas, palette, viewport.tileOf(mine));
    }
    const Cell cell = hint.advice.cell;
    if (!hint.proof.empty()) {
        const Tile plain = isFlagged(cell) ? Tile::Flag : Tile::Covered;
        show(cell, hint.wrongFlag ? Tile::WrongFlag : plain);
    }

    if (hint.proof.size() > 1) {
        painter.marks(hint.proof, step);
    } else if (!hint.proof.empty()) {
        for (const Cell number : hint.numbers) drawLight(canvas, palette, viewport.tileOf(number));
        painter.shared(hint.proof[0]);
    }
    drawRing(canvas, palette, viewport.tileOf(cell), ringColorOf(hint, palette));
    if (hint.proof.size() > 1) painter.labels(hint.proof, step);
    if (!hint.proof.empty()) painter.letters(hint.proof[step]);
}

std::vector<Cell> cellsIn(const Hint& hint, engine::Size board) {
    std::vector<Cell> cells{hint.advice.cell};
    if (usesTotal(hint.proof)) forEachPoint(board, [&](Cell cell) { cells.push_back(cell); });
    for (const Cell number : hint.numbers) {
        cells.push_back(number);
        forEachNeighbour(board, number, [&](Cell next) { cells.push_back(next); });
    }
    return cells;
}

}  // namespace mines
