#include "game/minesweeper/view/menus/help_page.hpp"

#include <vector>

#include "game/common/ui/help_page.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

/// In the order of HelpTopic.
std::vector<common::HelpTopic> helpTopics() {
    return {
        {trLater("The game"),
         {{tr("Goal"), tr("Open every cell that isn't a mine. Open a mine, and you lose.")},
          {tr("Numbers"), tr("A number counts the mines in the eight cells around it.")},
          {tr("Flags"), tr("Flag the cells that you know are mines. The counter shows how many are left.")},
          {tr("Chords"), tr("Once a number has all its flags, click it to open the rest around it.")},
          {tr("Practice"), tr("A game with an undo or with help, or a board seen before, sets no record.")},
          {tr("3BV"), tr("The fewest clicks that clear a board. Efficiency is 3BV for each click you made.")},
          {tr("Leaving"), tr("Quit whenever you like. The game will be there when you come back.")}}},
        {trLater("Mouse"),
         {{tr("Left click"),
           tr("Opens a cell, even a flag unless the rules protect flags. To take a press back, let go off the board.")},
          {tr("Right click"), tr("Flag, question mark, unmarked.")},
          {tr("Click a number"), tr("Chords. So do the middle button, and left and right together.")},
          {tr("The face"), tr("Starts a new game.")},
          {tr("Wheel"), tr("Zooms a large board.")},
          {tr("Drag"), tr("Moves a large board. The small map takes you anywhere on it.")}}},
        {trLater("Solver"),
         {{tr("Hint (H)"),
           tr("Explains the easiest deduction, or points out a wrong flag. Ask again, and it is played.")},
          {tr("Odds (O)"), tr("Shows each covered cell's exact chance of being a mine.")},
          {tr("Auto-play (A)"), tr("The computer plays on from here. PgUp and PgDn change its speed.")},
          {tr("After a loss"), tr("One line says whether it was a forced guess, a poor guess or a mistake.")},
          {tr("No-guess"), tr("With this start rule, logic alone clears every board.")}}},
        {trLater("Replays"),
         {{tr("Replay (V)"), tr("Shows the game that has just ended. Earlier ones are with the statistics.")},
          {tr("Other files"), tr("Drop an AVF, RMV, EVF, MVF, RAWVF or MBF file on the window.")},
          {tr("Findings"),
           tr("A ring is a forced guess, a dot a needless one, a square a blunder, a line a hesitation.")},
          {tr("Next finding (N)"), tr("Stops before the move, and shows the easiest deduction that there was.")},
          {tr("Star (S)"), tr("Keeps a replay for good. Records and the last 1,000 games are kept anyway.")},
          {tr("Play from here"), tr("Takes over, as practice.")}}},
        {trLater("Keyboard"),
         {{tr("Arrows"), tr("Move the cursor; five cells with Ctrl. With Shift they move a large board.")},
          {tr("Space, Enter"), tr("Open a cell, or chord on a number.")},
          {tr("F, C"), tr("Flag; chord.")},
          {tr("R or F2, Shift+R"), tr("New game; the same board again.")},
          {tr("1, 2, 3, L"), tr("Beginner; intermediate; expert; all levels and start rules.")},
          {tr("Ctrl+Z"), tr("Undo a move, or a restart.")},
          {tr("+, −, 0"), tr("Zoom in; zoom out; normal size.")},
          {tr("P, S, Esc"), tr("Pause; statistics; menu.")},
          {tr("F11, Q"), tr("Fullscreen; quit.")}}},
        {trLater("Touch"),
         {{tr("Tap"), tr("Opens a cell, or chords on a number.")},
          {tr("Long press"), tr("Flag, question mark, unmarked.")},
          {tr("Dig or Flag"), tr("The switch below the board makes a tap flag instead. Its key is T.")},
          {tr("Pinch, drag"), tr("Zoom and move the board.")},
          {tr("Touch mode"),
           tr("If a long press opens cells, your screen acts as a mouse: turn this on in the menu.")}}},
    };
}

}  // namespace

void openHelp(common::Menu& menu, HelpTopic topic) {
    menu.open([topics = helpTopics(), shown = static_cast<int>(topic)]() mutable { return helpPage(topics, shown); });
}

}  // namespace mines
