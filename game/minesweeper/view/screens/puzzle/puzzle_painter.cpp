#include "game/minesweeper/view/screens/puzzle/puzzle_painter.hpp"

#include <cmath>

#include "engine/core/strings.hpp"
#include "game/minesweeper/view/board/overlays.hpp"
#include "game/minesweeper/view/board/symbols.hpp"

namespace mines {

using engine::Color;
using engine::Rect;

namespace {

constexpr PuzzleTarget cellTarget(int cell) {
    return {PuzzleTarget::Kind::OnCell, cell};
}

}  // namespace

std::optional<PuzzleTarget> targetOf(const puzzles::Puzzle& puzzle, int clue) {
    if (clue >= std::ssize(puzzle.clues)) return std::nullopt;
    if (const auto cell = puzzle.clues[clue].shownBy) return cellTarget(*cell);
    return puzzle.clues[clue].kind == puzzles::ClueKind::Line
               ? std::optional(PuzzleTarget{PuzzleTarget::Kind::OnClue, clue})
               : std::nullopt;
}

std::optional<int> clueShownAt(const puzzles::Puzzle& puzzle, const puzzles::Settled& settled, PuzzleTarget target) {
    if (target.kind == PuzzleTarget::Kind::OnClue) return target.index;
    const auto clue = std::ranges::find(puzzle.clues, target.index, &puzzles::PuzzleClue::shownBy);
    if (clue == puzzle.clues.end() || settled[target.index] == Known::Nothing) return std::nullopt;
    return static_cast<int>(clue - puzzle.clues.begin());
}

int shownNumberOf(const PuzzleAttempt& attempt, const puzzles::PuzzleClue& clue, Counting counting) {
    const bool isSum = clue.clue.run == Run::Any && (clue.kind == puzzles::ClueKind::Line ||
                                                     !(attempt.puzzle().rules.contains(puzzles::Rule::Liar) ||
                                                       attempt.puzzle().rules.contains(puzzles::Rule::Difference)));
    return clue.number - (counting == Counting::Down && isSum ? restOf(clue.clue, attempt.settled()).found : 0);
}

std::vector<int> colourDotsOf(const puzzles::Puzzle& puzzle) {
    std::vector<int> dots(puzzle.cells.size());
    int place = 0;
    for (const puzzles::PuzzleClue& clue : puzzle.clues) {
        if (clue.kind != puzzles::ClueKind::Colour || clue.clue.cells.empty()) continue;
        ++place;
        for (const int cell : clue.clue.cells) dots[cell] = place;
    }
    return dots;
}

void drawColourDots(engine::Canvas& canvas, int dots, Rect face) {
    constexpr int kInARow = 4;
    const int side = std::max(2, face.w / 9);
    const int pitch = side * 3 / 2;
    const engine::Point first{face.centre().x - (std::min(dots, kInARow) * pitch - (pitch - side)) / 2,
                              face.y + face.h / 8};
    for (int dot = 0; dot < dots; ++dot)
        canvas.fillRounded(Rect::of(first + engine::Point{dot % kInARow, dot / kInARow} * pitch, {side, side}),
                           side / 2, Color{16, 20, 27}.faded(0.85F));
}

void PuzzlePainter::board(Counting counting) const {
    const engine::Unspoken unspoken(canvas_.transcript());
    std::vector<const puzzles::PuzzleClue*> clueOfCell(puzzle().cells.size());
    for (const puzzles::PuzzleClue& clue : puzzle().clues) {
        if (clue.shownBy) clueOfCell[*clue.shownBy] = &clue;
    }
    const std::vector<int> dots = colourDotsOf(puzzle());
    const Rect inView = viewport_.window().inset(-2 * viewport_.cellSide());
    for (const PuzzleMap::Placed& placed : map_.placed()) {
        if (!inView.contains(map_.pixelOf(placed, viewport_))) continue;
        if (placed.target.kind == PuzzleTarget::Kind::OnCell) {
            cell(placed, clueOfCell[placed.target.index], dots[placed.target.index], counting);
        } else {
            label(placed, counting);
        }
    }
}

void PuzzlePainter::cell(const PuzzleMap::Placed& placed, const puzzles::PuzzleClue* clue, int dots,
                         Counting counting) const {
    const int index = placed.target.index;
    const puzzles::PuzzleCell& cell = puzzle().cells[index];
    const Known known = attempt_.settled()[index];
    const engine::Point middle = map_.pixelOf(placed, viewport_);
    const Rect face = map_.faceOf(placed, viewport_);
    engine::PolygonShape shape = map_.shapeOf(index, viewport_);
    shape.isShaded = known != Known::Safe;
    canvas_.polygon(shape, middle, known == Known::Safe ? inks_.open() : inks_.covered(cell.colour, cell.shade));
    shape.isShaded = false;

    engine::PolygonShape rim = shape;
    rim.thickness = engine::PolygonShape::kParts;
    if (known == Known::Safe ||
        palette_.finish == common::Finish::Bevelled)  // where a cell is much like the background
        canvas_.polygon(rim, middle, palette_.muted.faded(known == Known::Safe ? 0.25F : 1));

    if (known == Known::Safe) {
        if (clue != nullptr) number(*clue, face, inks_.number(clue->number), counting);
        if (clue == nullptr)
            drawText(canvas_, "?", face,
                     {face.h * 55 / 100, palette_.muted.faded(0.8F), engine::Weight::Bold, engine::Align::Centre});
    } else if (known == Known::Mine) {
        const Rect disc = face.inset(face.w / 7);
        canvas_.fillRounded(disc, disc.w / 2, palette_.background.faded(0.55F));
        const Rect corner = Rect::of({face.x, face.y}, {face.w * 2 / 5, face.h * 2 / 5});
        if (clue != nullptr) canvas_.fillRounded(corner, corner.w / 2, palette_.background);
        drawSymbol(canvas_, Symbol::Flag, clue != nullptr ? corner : disc.inset(disc.w / 9), inks_.flag());
        if (clue != nullptr) number(*clue, face.inset(face.w / 12), palette_.text, counting);
    } else {
        drawColourDots(canvas_, dots, face);
        const Rect note = face.inset(face.w / 4);
        if (attempt_.pen()[index] == Known::Mine) drawSymbol(canvas_, Symbol::Mine, note, engine::kWhite.faded(0.85F));
        if (attempt_.pen()[index] == Known::Safe)
            canvas_.outline(note.inset(note.w / 8), note.w, std::max(2, face.w / 18), engine::kWhite.faded(0.85F));
    }
    if (placed.isCopy) canvas_.polygon(shape, middle, palette_.background.faded(0.62F));
}

void PuzzlePainter::label(const PuzzleMap::Placed& placed, Counting counting) const {
    const puzzles::PuzzleClue& clue = puzzle().clues[placed.target.index];
    const Rect face = map_.faceOf(placed, viewport_);
    const engine::Point way = map_.onScreen(clue.label.towards - clue.label.at, viewport_);
    const double length = std::max(1.0, std::hypot(way.x, way.y));
    const auto towards = [&](double ahead, double aside) {
        const double scale = face.w * engine::PolygonShape::kParts / length;
        return engine::Point{static_cast<int>((way.x * ahead - way.y * aside) * scale),
                             static_cast<int>((way.y * ahead + way.x * aside) * scale)};
    };
    const bool isSpent = restOf(clue.clue, attempt_.settled()).isSpent;
    canvas_.polygon({{towards(0.66, 0), towards(0.36, 0.1), towards(0.42, 0), towards(0.36, -0.1)}}, face.centre(),
                    palette_.muted.faded(isSpent ? 0.3F : 1));
    number(clue, face, palette_.text, counting);
}

void PuzzlePainter::number(const puzzles::PuzzleClue& clue, Rect face, Color color, Counting counting) const {
    constexpr int kSmallestWithText = 9;
    if (face.h < kSmallestWithText) return;
    const ClueRest rest = restOf(clue.clue, attempt_.settled());
    const int shown = shownNumberOf(attempt_, clue, counting);
    if (shown != clue.number && clue.shownBy && attempt_.settled()[*clue.shownBy] == Known::Safe)
        color = inks_.number(shown);
    std::string text = std::to_string(shown);
    if (clue.clue.run != Run::Any) text = clue.clue.run == Run::Together ? '{' + text + '}' : '-' + text + '-';
    engine::TextStyle style{face.h * (text.size() > 2 ? 46 : 60) / 100,
                            rest.isSpent ? palette_.muted.faded(0.55F) : color, engine::Weight::Bold,
                            engine::Align::Centre};
    drawText(canvas_, text, face.inset(-face.w / 2), style);
}

void PuzzlePainter::forEachPlaceOf(PuzzleTarget target, const Visit& visit) const {
    for (const PuzzleMap::Placed& placed : map_.placed()) {
        if (placed.target == target) visit(placed);
    }
}

void PuzzlePainter::outline(int cell, int weight, Color color) const {
    engine::PolygonShape shape = map_.shapeOf(cell, viewport_);
    shape.thickness = std::max(weight + 4, viewport_.cellSide() * engine::PolygonShape::kParts * weight / 36);
    forEachPlaceOf(cellTarget(cell), [&](const PuzzleMap::Placed& placed) {
        canvas_.polygon(shape, map_.pixelOf(placed, viewport_), color.faded(placed.isCopy ? 0.6F : 1));
    });
}

void PuzzlePainter::tint(int cell, Color color) const {
    const engine::PolygonShape shape = map_.shapeOf(cell, viewport_);
    forEachPlaceOf(cellTarget(cell), [&](const PuzzleMap::Placed& placed) {
        canvas_.polygon(shape, map_.pixelOf(placed, viewport_), color);
    });
}

void PuzzlePainter::light(int clue, Color color) const {
    for (const int cell : puzzle().clueOrLaw(clue).cells)
        outline(cell, 2, color.faded(attempt_.settled()[cell] == Known::Safe ? 0.35F : 1));
    const auto target = targetOf(puzzle(), clue);
    if (clue >= std::ssize(puzzle().clues)) {  // a law has no number to mark
        for (const int cell : puzzle().clueOrLaw(clue).cells) tint(cell, color.faded(0.25F));
    }
    if (!target) return;
    forEachPlaceOf(*target, [&](const PuzzleMap::Placed& placed) {
        const Rect face = map_.faceOf(placed, viewport_);
        const Rect plate = face.inset(face.w / 7);
        canvas_.fillRounded(plate, plate.w / 6, color.faded(0.26F));
        canvas_.outline(plate, plate.w / 6, std::max(1, face.w / 30), color);
    });
}

void PuzzlePainter::ring(PuzzleTarget target, Color color) const {
    forEachPlaceOf(target, [&](const PuzzleMap::Placed& placed) {
        const Rect face = map_.faceOf(placed, viewport_);
        const Rect disc = face.inset(face.w / 16);
        const int thickness = std::max(3, disc.w / 11);
        canvas_.outline(disc.inset(-1), disc.w, thickness + 2, palette_.background);
        canvas_.outline(disc, disc.w, thickness, color);
    });
}

void PuzzlePainter::cursor(PuzzleTarget target) const {
    if (target.kind == PuzzleTarget::Kind::OnClue) return ring(target, palette_.text);
    outline(target.index, 3, palette_.text);
}

void PuzzlePainter::mines(const puzzles::Settled& arrangement) const {
    for (const PuzzleMap::Placed& placed : map_.placed()) {
        const int cell = placed.target.index;
        if (placed.target.kind == PuzzleTarget::Kind::OnCell && attempt_.settled()[cell] == Known::Nothing &&
            arrangement[cell] == Known::Mine)
            drawSupposed(canvas_, palette_, map_.faceOf(placed, viewport_), Known::Mine, placed.isCopy ? 0.5F : 1);
    }
}

void PuzzlePainter::badge(std::optional<PuzzleTarget> target, std::string_view text, Color color) const {
    if (!target) return;
    const Rect face = map_.faceOf(map_.placeOf(*target), viewport_);
    drawCornerBadge(canvas_, palette_, face.inset(face.w / 10), text, color);
}

void PuzzlePainter::settledBy(const ProofStep<int>& step, float strength) const {
    for (const Known supposed : {Known::Mine, Known::Safe}) {
        for (const int cell : supposed == Known::Mine ? step.mines : step.safe) {
            forEachPlaceOf(cellTarget(cell), [&](const PuzzleMap::Placed& placed) {
                drawSupposed(canvas_, palette_, map_.faceOf(placed, viewport_), supposed, strength);
            });
        }
    }
}

void PuzzlePainter::proof(const puzzles::PuzzleHint& hint, int step) const {
    const ProofStep<int>& current = hint.proof[step];
    const Color color = hint.proof.size() == 1 ? palette_.warning : colorOf(roleOf(current), palette_);
    for (const int cell : current.shared) tint(cell, palette_.warning.faded(0.45F));
    for (const int clue : current.clues) light(clue, color);
    const std::vector<int> standing = hint.proof.size() > 1 ? stepsStandingAt(hint.proof, step) : std::vector<int>{};
    for (const int index : standing) {
        if (index != step || !current.refutes) settledBy(hint.proof[index], index == step ? 1 : 0.65F);
    }
    ring(cellTarget(hint.cell), hint.truth == Known::Safe ? palette_.good : palette_.bad);
    for (const int index : standing) {
        const ProofStep<int>& earlier = hint.proof[index];
        if (earlier.kind == StepKind::Suppose)
            badge(cellTarget(earlier.mines.empty() ? earlier.safe[0] : earlier.mines[0]), std::to_string(index + 1),
                  colorOf(StepRole::Supposes, palette_));
    }
    if (current.kind != StepKind::Shared) return;
    for (const int side : {0, 1}) {
        // A clue without a place of its own is tagged on one of its cells, that the other lacks if it can be.
        const std::vector<int>& cells = puzzle().clueOrLaw(current.clues[side]).cells;
        const auto own = std::ranges::find_if(cells, [&](int cell) {
            return std::ranges::count(puzzle().clueOrLaw(current.clues[1 - side]).cells, cell) == 0;
        });
        badge(targetOf(puzzle(), current.clues[side]).value_or(cellTarget(own == cells.end() ? cells[0] : *own)),
              side == 0 ? "A" : "B", color);
    }
}

common::Painter thumbnailOf(const PuzzleInks& inks, PuzzleAttempt attempt) {
    return [&inks, attempt = std::move(attempt)](engine::Canvas& canvas, const common::Style& style, Rect area) {
        const PuzzleMap map(attempt.puzzle());
        const int side = std::min({area.w / map.squares().w, area.h / map.squares().h, style.scale(30)});
        if (side < 1) return;
        const Rect room = area.centred({side * map.squares().w, side * map.squares().h});
        const Viewport viewport(map.squares(), {room, room}, common::Scale({side * 8, side * 5}));
        canvas.clip(room);
        PuzzlePainter(canvas, style.palette, inks, attempt, map, viewport).board(Counting::Whole);
        canvas.unclip();
    };
}

}  // namespace mines
