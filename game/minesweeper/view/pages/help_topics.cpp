#include "game/minesweeper/view/pages/help_topics.hpp"

#include "game/common/ui/help_page.hpp"
#include "game/common/ui/shell.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/diagram.hpp"
#include "game/minesweeper/view/command_names.hpp"

namespace mines {
namespace {

/// "Hint: H · Odds: O", with the keys that are in use.
std::string keysOfGame(std::initializer_list<Command> commands) {
    std::string text;
    for (const Command command : commands) {
        const std::string_view title = common::translated(
            std::ranges::find(kCommandNames, command, &common::CommandName<Command>::command)->title);
        text = common::facts({text, tr("{name}: {value}", {{"name", title}, {"value", gameKeys().keyFor(command)}})});
    }
    return text;
}

std::vector<common::TableRow> keyRows() {
    return {
        {tr("Cursor"), keysOfGame({Command::Left, Command::Right, Command::Up, Command::Down})},
        {tr("Moves"), keysOfGame({Command::Open, Command::Mark, Command::Chord, Command::Undo})},
        {tr("New game"), keysOfGame({Command::Restart, Command::Retry, Command::Pause})},
        {tr("Levels"), keysOfGame({Command::Beginner, Command::Intermediate, Command::Expert, Command::ChooseGame})},
        {tr("Help"), keysOfGame({Command::Hint, Command::Odds, Command::AutoPlay, Command::AskGuess})},
        {tr("After a game"), keysOfGame({Command::Why, Command::Replay, Command::Analyse, Command::Details})},
        {tr("Boards"), keysOfGame({Command::Daily, Command::Share, Command::Paste})},
        {tr("Cell size"), keysOfGame({Command::ZoomIn, Command::ZoomOut, Command::ZoomNormal})},
        {tr("Anywhere"),
         common::facts({keysOfGame({Command::Menu, Command::More}),
                        tr("{name}: {value}", {{"name", tr("Quit")}, {"value", common::Shell::quitKey()}})})},
        {tr("All keys"), tr("Settings has them all, under Comfort, and lets you choose your own.")}};
}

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
        {.name = tr("Keys"), .table = keyRows()},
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
              {tr("Type"), tr("0 to 8, {flag} for a flag, {cover} for a covered cell. {row} begins the next row, and "
                              "{back} goes back.",
                              {{"flag", editorKeys().keyFor(Command::Mark)},
                               {"cover", editorKeys().keyFor(Command::Open)},
                               {"row", editorKeys().keyFor(Command::NextRow)},
                               {"back", editorKeys().keyFor(Command::Erase)}})},
              {tr("Ask"), tr("Click a cell that is sure to be safe, or a mine, to see why. Or press {key} on it.",
                             {{"key", editorKeys().keyFor(Command::Why)}})},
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
