#include "game/minesweeper/view/screens/puzzle/puzzle_side.hpp"

#include "game/minesweeper/text/puzzle_text.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/symbols.hpp"

namespace mines {

using engine::Rect;

void drawCounter(engine::Canvas& canvas, const common::Style& style, const PuzzleInks& inks,
                 const PuzzleAttempt& attempt, PuzzleLayout::Counter counter, std::optional<engine::Color> light) {
    const auto& [palette, u] = style;
    const puzzles::PuzzleClue& clue = attempt.puzzle().clues[counter.clue];
    const ClueRest rest = restOf(clue.clue, attempt.settled());
    drawPanel(canvas, style, counter.area);
    if (light) canvas.outline(counter.area, u(8), u(2), *light);

    const bool hasWords = counter.area.w > u(180);
    Rect inside = counter.area.inset(hasWords ? u(10) : std::min(u(10), counter.area.w / 14), 0);
    const int side = std::min(u(24), inside.w / 2);
    const Rect picture = inside.cutLeft(side).centred({side, side});
    std::string name = tr("Mines left");
    if (clue.kind == puzzles::ClueKind::Total) {
        drawSymbol(canvas, Symbol::Flag, picture, inks.flag());
    } else if (!clue.clue.cells.empty()) {
        const puzzles::PuzzleCell& cell = attempt.puzzle().cells[clue.clue.cells[0]];
        const bool isOfOneShade = std::ranges::all_of(
            clue.clue.cells, [&](int each) { return attempt.puzzle().cells[each].shade == cell.shade; });
        const puzzles::Shade shade = isOfOneShade ? cell.shade : puzzles::Shade::Light;
        canvas.fillRounded(picture, u(4), inks.covered(cell.colour, shade));
        drawColourDots(canvas, colourDotsOf(attempt.puzzle())[clue.clue.cells[0]],
                       picture.inset(-side / 6).centred({side * 4 / 3, side}));
        name = titleOf(cell.colour, shade);
    }
    const engine::Passage passage(canvas.transcript(), engine::Role::Counter);
    canvas.mention(name);
    drawText(canvas, std::to_string(clue.number - rest.found), hasWords ? inside.cutRight(u(40)) : inside,
             {u(19), rest.isSpent ? palette.muted : palette.text, engine::Weight::Bold, engine::Align::Right});
    const engine::Unspoken unspoken(canvas.transcript());
    if (hasWords) drawText(canvas, name, inside.inset(u(8), 0), {u(14.5), palette.text});
}

void drawPuzzlePanel(engine::Canvas& canvas, const common::Style& style, const PuzzleLayout& places,
                     const Status& words, const PuzzleAttempt& attempt) {
    const auto& [palette, u] = style;
    drawPanel(canvas, style, places.panel);
    {
        const engine::Unspoken unspoken(canvas.transcript());
        Rect room = places.words;
        drawParagraph(canvas, words.headline, room.cutTop(u(44)),
                      {u(19), colorOf(words.tone, palette), engine::Weight::Bold});
        const int lines = textWidth(canvas, words.detail, {u(14.5)}) * 9 / 8 / std::max(1, room.w) + 2;
        drawParagraph(canvas, words.detail, room.cutTop(std::min(room.h, lines * u(19))), {u(14.5), palette.text});
    }

    Rect row = places.standing;
    const bool hasStar = attempt.deservesStar();
    const engine::Color color = hasStar ? palette.warning : palette.muted;
    drawIcon(canvas, style, hasStar ? common::Icon::FullStar : common::Icon::Star, row.cutLeft(u(22)), color, 20);
    row.cutLeft(u(6));
    const std::string faults =
        common::facts({attempt.slips() > 0 ? trn("{n} slip", "{n} slips", attempt.slips()) : "",
                       attempt.hints() > 0 ? trn("{n} hint", "{n} hints", attempt.hints()) : ""});
    const std::string clean = attempt.isSolved() ? tr("No slip and no hint") : tr("No slip and no hint so far");
    drawParagraph(canvas, hasStar ? clean : faults, row, {u(13.5), color});
}

void PuzzleProofPanel::show(const PuzzleAttempt& attempt, const puzzles::PuzzleHint& hint, Rect panel) {
    ProofWords words{hint.truth == Known::Safe ? tr("Why the ringed cell is safe")
                                               : tr("Why the ringed cell is a mine")};
    for (std::size_t index = 0; index < hint.proof.size(); ++index)
        words.steps.push_back(
            {sentenceOf(attempt.puzzle(), attempt.settled(), hint, index), roleOf(hint.proof[index])});
    StepPanel::show(std::move(words), {.stage = panel, .strip = panel, .actions = {Command::OpenHinted}});
}

/// The panel is off the board already. A board is made up just beside it, so that the words stay there.
ProofScene PuzzleProofPanel::sceneIn(ProofRoom& room) const {
    const common::Scale u = shell_.style().scale;
    const Rect stage = room.stage;
    return {u.upright() ? Rect{stage.x, stage.y - u(12), stage.w, 0} : Rect{stage.x - u(12), stage.y, 0, stage.h}};
}

}  // namespace mines
