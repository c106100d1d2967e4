#include "game/minesweeper/view/menus/help_page.hpp"

namespace mines {

using common::HelpTopic;

const std::vector<HelpTopic>& helpTopics() {
    static const std::vector<HelpTopic> kTopics{
        {"The game",
         {{"Goal", "Open every cell that isn't a mine. Open a mine, and you lose."},
          {"Numbers", "A number counts the mines in the eight cells around it."},
          {"Flags", "Flag the cells that you know are mines. The counter shows how many are left."},
          {"Chords", "Once a number has all its flags, click it to open the rest around it."},
          {"Practice", "A game with an undo or with help, or a board seen before, sets no record."},
          {"3BV", "The fewest clicks that clear a board. Efficiency is 3BV for each click you made."},
          {"Leaving", "Quit whenever you like. The game will be there when you come back."}}},
        {"Mouse",
         {{"Left click",
           "Opens a cell, even a flag unless the rules protect flags. To take a press back, let go off the board."},
          {"Right click", "Flag, question mark, unmarked."},
          {"Click a number", "Chords. So do the middle button, and left and right together."},
          {"The face", "Starts a new game."},
          {"Wheel", "Zooms a large board."},
          {"Drag", "Moves a large board. The small map takes you anywhere on it."}}},
        {"Solver",
         {{"Hint (H)", "Explains the easiest deduction, or points out a wrong flag. Ask again, and it is played."},
          {"Odds (O)", "Shows each covered cell's exact chance of being a mine."},
          {"Auto-play (A)", "The computer plays on from here. PgUp and PgDn change its speed."},
          {"After a loss", "One line says whether it was a forced guess, a poor guess or a mistake."},
          {"No-guess", "With this start rule, logic alone clears every board."}}},
        {"Replays",
         {{"Replay (V)", "Shows the game that has just ended. Earlier ones are with the statistics."},
          {"Other files", "Drop an AVF, RMV, EVF, MVF, RAWVF or MBF file on the window."},
          {"Marks", "A ring is a forced guess, a dot a needless one, a square a blunder, a line a hesitation."},
          {"Next finding (N)", "Stops before the move, and shows the easiest deduction that there was."},
          {"Star (S)", "Keeps a replay for good. Records and the last 1,000 games are kept anyway."},
          {"Play from here", "Takes over, as practice."}}},
        {"Keyboard",
         {{"Arrows", "Move the cursor; five cells with Ctrl. With Shift they move a large board."},
          {"Space, Enter", "Open a cell, or chord on a number."},
          {"F, C", "Flag; chord."},
          {"R or F2, Shift+R", "New game; the same board again."},
          {"1, 2, 3, L", "Beginner; intermediate; expert; all levels and start rules."},
          {"Ctrl+Z", "Undo a move, or a restart."},
          {"+, −, 0", "Zoom in; zoom out; normal size."},
          {"P, S, Esc", "Pause; statistics; menu."},
          {"F11, Q", "Fullscreen; quit."}}},
        {"Touch",
         {{"Tap", "Opens a cell, or chords on a number."},
          {"Long press", "Flag, question mark, unmarked."},
          {"Dig or Flag", "The switch below the board makes a tap flag instead. Its key is T."},
          {"Pinch, drag", "Zoom and move the board."},
          {"Touch mode", "If a long press opens cells, your screen acts as a mouse: turn this on in the menu."}}},
    };
    return kTopics;
}

}  // namespace mines
