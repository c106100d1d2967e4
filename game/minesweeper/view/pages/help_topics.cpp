#include "game/minesweeper/view/pages/help_topics.hpp"

#include "game/common/ui/help_page.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/diagram.hpp"

namespace mines {
namespace {

std::vector<common::HelpTopic> helpTopics(const Theme& theme) {
    const auto diagram = [&](const char* rows) { return painterOf(theme, {rows, 40}); };
    return {
        {.name = tr("The game"),
         .tiles = {{tr("Open the safe cells"), tr("Click a cell to open it. Open all that hide no mine, and you win."),
                    diagram("001##/001##/011##")},
                   {tr("Read the numbers"), tr("A number counts the mines in the eight cells around it."),
                    diagram("*10/121/01*")},
                   {tr("Flag the mines"),
                    tr("These 1s touch only one covered cell, so it is a mine. Right click flags it."),
                    diagram("000/011/01F")},
                   {tr("Open what is left"), tr("This 1 has its mine already, so its other neighbours are safe."),
                    diagram("1Fo/11o/01o")},
                   {tr("Chord"), tr("Click a number that has all its flags, and the rest around it open."),
                    diagram("1Fp/11p/01p")},
                   {tr("Mind the first click"),
                    tr("It can hit a mine. To prevent that, choose Safe start under Level."), diagram("###/#X#/###")}}},
        {.name = tr("Mouse"),
         .tiles =
             {{tr("Left click"),
               tr("Opens a cell, even a flag unless flags are protected. To cancel, release outside the board."),
               diagram("#p#")},
              {tr("Right click, or Ctrl+click"), tr("Flag, question mark, unmarked."), diagram("F?#")},
              {tr("Click a number"),
               tr("Opens around it, if it has all its flags. So does the middle button, or left and right together."),
               diagram("1Fp/11p")},
              {tr("Wheel and drag"), tr("Zoom and move a large board. The keys + and − set a size for every board."),
               diagram("01####/012###/001###")}}},
        {.name = tr("Touch"),
         .tiles = {{tr("Tap"), tr("Opens a cell, or chords on a number."), diagram("#p#")},
                   {tr("Tap and hold"),
                    tr("Flag, question mark, unmarked. If it opens cells instead, turn on Touch mode under Settings."),
                    diagram("F?#")},
                   {tr("Dig or Flag"), tr("The switch beside the board makes a tap flag instead."), diagram("1F/11")},
                   {tr("Pinch, drag, + and −"), tr("Zoom and move the board."), diagram("01####/012###/001###")}}},
        {.name = tr("Keys"),
         .table =
             {{tr("Cursor"), tr("Arrows move it, five cells with Ctrl. With Shift they move a large board.")},
              {tr("Moves"), tr("Space opens, F flags, C chords: at the cursor, or at the mouse if you moved it last.")},
              {tr("New game"), tr("R or F2 deals a new board. Shift+R begins the same board again.")},
              {tr("Levels"), tr("1 beginner, 2 intermediate, 3 expert. L has all levels, and how much luck.")},
              {tr("In play"),
               tr("Ctrl+Z undoes a move, or brings back the game before. T switches digging and flagging. P pauses.")},
              {tr("Help"), tr("H hint (← → its steps, K its lesson), G must I guess, O odds, A auto-play. Backspace "
                              "puts help away.")},
              {tr("After a game"), tr("W why it was lost, V review, Tab details.")},
              {tr("Boards"), tr("Ctrl+D daily boards, Ctrl+C share, Ctrl+V paste, Ctrl+O open.")},
              {tr("Cell size"), tr("+ larger, − smaller, 0 fit the window.")},
              {tr("Anywhere"),
               tr("Esc menu, M more commands, S your games, F11 fullscreen. Q quits, and the game is kept.")}}},
        {.name = tr("Gamepad"),
         .table = {{tr("Stick or cross"), tr("Moves the cursor, here and in the menus.")},
                   {tr("A"), tr("Opens a cell, or chords. After a game: a new game.")},
                   {tr("X"), tr("Flags. After a loss: why?")},
                   {tr("Y"), tr("Hint. After a game: review it.")},
                   {tr("B"), tr("Back. In play it puts a hint away, or shows more commands.")},
                   {tr("Shoulders"), tr("Left: undo. Right: odds, or details of the result.")},
                   {tr("Start, Back"), tr("Menu; new game.")}}},
        {.name = tr("Hints"),
         .tiles = {{tr("Hint"),
                    tr("Rings a cell to open, and says why, step by step. Ask again, and it is opened, unless it is a "
                       "guess."),
                    diagram("1mo/11o")},
                   {tr("Odds"), tr("Shows how likely each covered cell is to be a mine, in percent."),
                    diagram("###/#1#")},
                   {tr("Why?"), tr("After a loss, it shows the board before your last move, with the proof."),
                    diagram("1X#/11o")},
                   {tr("Practice"),
                    tr("After help or an undo you can play on, but it counts as a game that you didn't win."),
                    diagram("1F/11")}}},
        {.name = tr("Puzzles"),
         .table = {{tr("Moves"), tr("Open and flag as usual, but only when you are sure. A click on a number that is "
                                    "plainly complete does the rest.")},
                   {tr("Slip"),
                    tr("A move that isn't proved. Nothing opens, and you see how it could have been wrong.")},
                   {tr("Hint"), tr("First it marks the clues to look at. Ask again, and it gives the proof.")},
                   {tr("Pen"), tr("Notes for trying things out. They are never judged.")},
                   {tr("Count down"),
                    tr("A number shows the mines that it still lacks. Liars, differences and runs stay as they are.")},
                   {tr("Other levels"), tr("Hexcells and Tametsi levels open like any other file.")}}},
        {.name = tr("Analyse"),
         .table =
             {{tr("Paint"),
               tr("Choose a tile, and click or drag. A right click flags, and the wheel raises or lowers a number.")},
              {tr("Type"), tr("0 to 8, F for a flag, Space for a covered cell. Enter begins the next row, and "
                              "Backspace goes back.")},
              {tr("Ask"), tr("Click a cell that is sure to be safe, or a mine, to see why. Or press W on it.")},
              {tr("Flags"), tr("They are only your notes: the odds don't rely on them.")},
              {tr("Play from here"), tr("A practice game, on mines that fit the position.")},
              {tr("Gamepad"),
               tr("A paints, X flags, and the right shoulder chooses the next tile. Start has more commands.")}}},
        {.name = tr("Replays"),
         .table = {{tr("Review"), tr("Shows the game that has just ended. Earlier ones are under Your games.")},
                   {tr("Other files"), tr("Drop a replay on the window to watch it, or a folder to import it.")},
                   {tr("Findings"), tr("On the time bar: a ring is a forced guess, a dot a needless one, a square a "
                                       "certain mine opened, a line a long pause.")},
                   {tr("Next finding"), tr("Stops before the move, and shows the easiest deduction that there was.")},
                   {tr("Star"), tr("Marks a game, so that the filter under Replays finds it.")},
                   {tr("Play from here"), tr("You play on from that moment, as practice.")},
                   {tr("3BV"),
                    tr("The clicks that a board needs without chords. Efficiency is 3BV divided by your clicks.")}}}};
}

}  // namespace

void openHelp(common::Menu& menu, HelpTab tab, const Theme& theme) {
    menu.open<common::HelpPage>([&theme] { return helpTopics(theme); }, static_cast<int>(tab));
}

}  // namespace mines
