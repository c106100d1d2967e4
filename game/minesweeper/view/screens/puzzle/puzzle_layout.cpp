#include "game/minesweeper/view/screens/puzzle/puzzle_layout.hpp"

#include "game/common/ui/button_widths.hpp"
#include "game/common/ui/grid_layout.hpp"
#include "game/common/ui/notice_bar.hpp"

namespace mines {

using engine::Rect;

PuzzleLayout::PuzzleLayout(engine::Size window, const puzzles::Puzzle& puzzle, const PuzzleParts& parts) {
    const common::Scale u(window);
    Rect rest = Rect::of({}, window).inset(u(6), u(4));
    title = bar = rest.cutTop(u(38));
    buttons.add(Command::Back, title.cutLeft(u(88)));
    if (u.upright()) bar = rest.cutTop(u(44)).cutBottom(u(38));
    Rect& row = u.upright() ? bar : title;
    const Rect wholeRow = row;
    for (const Command command : {Command::More, Command::Hint, Command::Pen, Command::Undo}) {
        buttons.add(command,
                    row.cutRight(u.upright() ? (wholeRow.w - u(18)) / 4 : u(command == Command::Undo ? 108 : 84)));
        row.cutRight(u(6));
    }
    if (u.upright()) bar = wholeRow;
    title = title.inset(u(8), 0);
    shareWidths(buttons.all, u, [](const auto& button) { return puzzleKeys().faceOf(button.command).label; });

    rest.cutTop(u(6));
    Rect side = u.upright() ? rest.cutBottom(u(320)) : rest.cutRight(u(rest.w > u(1000) ? 300 : 250));
    if (!u.upright()) side = side.centred({side.w, std::min(side.h, u(500))});
    board = u.upright() ? rest.inset(0, u(6)) : rest.inset(u(8), u(2));
    shell = common::placesWithin(board, u);
    if (!parts.unsavedSign) shell.unsavedSign = {};

    placeCounters(side, puzzle, u);
    panel = side;
    words = panel.inset(u(12), u(8));
    if (parts.main) {
        buttons.add(*parts.main, words.cutBottom(u(46)).cutTop(u(42)));
    } else if (parts.tools) {
        Rect tools = words.cutBottom(u(54));
        buttons.add(Command::ZoomIn, tools.cutRight(u(50)));
        tools.cutRight(u(6));
        const auto places = common::gridOf(tools, {2, 1}, u(6));
        buttons.add(Command::Dig, places[0]);
        buttons.add(Command::Flag, places[1]);
    }
    standing = words.cutBottom(u(34));
}

void PuzzleLayout::placeCounters(Rect& side, const puzzles::Puzzle& puzzle, common::Scale u) {
    for (const auto kind : {puzzles::ClueKind::Total, puzzles::ClueKind::Colour}) {
        for (int clue = 0; clue < std::ssize(puzzle.clues); ++clue) {
            if (puzzle.clues[clue].kind == kind) counters.push_back({clue});
        }
    }
    const int count = static_cast<int>(counters.size());
    const int across = u.upright() ? (count <= 2 ? count : std::max(4, count)) : (count <= 2 ? 1 : std::min(4, count));
    const int rows = (count + across - 1) / across;
    const auto places = common::gridOf(side.cutTop(u(40) * rows - u(4)), {across, rows}, u(4));
    side.cutTop(u(6));
    for (std::size_t index = 0; index < counters.size(); ++index) counters[index].area = places[index];
}

}  // namespace mines
