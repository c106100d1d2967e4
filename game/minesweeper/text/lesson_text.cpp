#include "game/minesweeper/text/lesson_text.hpp"

#include <array>

#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

struct LessonWords {
    const char* title;
    const char* headline;
    const char* detail;
    const char* reminder;
    std::string_view picture;
};

constexpr std::array<LessonWords, kLessonNames.size()> kLessonWords{{
    {trLater("Opening cells"), trLater("Click a covered cell to open it. A blank has no mine around it."),
     trLater("So all its neighbours are safe, and the game opens them for you, blank after blank, until it reaches "
             "numbers."),
     trLater("Here we have stopped the game just after it opened a blank, which touches no mine."),
     "##ooo##/##ozo##/##ooo##"},
    {trLater("Flags"), trLater("A number counts the mines in the eight cells around it."),
     trLater("The marked 1 touches only one covered cell, so that is its mine. To flag it, right click it, or "
             "tap and hold."),
     trLater("Look for a number with only as many covered cells as it needs."), "0000/0a11/01F#/01##"},
    {trLater("Counting"), trLater("When a number has all its mines, its other neighbours are safe."),
     trLater("The marked 1 touches a flag already, so the ringed cells can be opened."),
     trLater("Look for a number that touches as many flags as it says."), "01Fo#/01ao#/001o#/001##"},
    {trLater("Chords"), trLater("Click a number that has all its flags, and the rest around it open."),
     trLater("That is a chord. It saves clicks, but it trusts your flags: if one is wrong, a mine goes off."),
     trLater("Click the number itself, once it touches all its flags."), "01Fp#/01ap#/001p#/001##"},
    {trLater("The 1-1"), trLater("The left 1 has its mine in one of two cells."),
     trLater("The right 1 touches both of them, so it has its mine too, and its third cell is safe."),
     trLater("Look for a 1 whose cells all touch another 1."), "####/sso#/aa11/0000"},
    {trLater("The 1-2"), trLater("The 1 allows only one mine in the two cells that it shares with the 2."),
     trLater("So the 2 has its other mine in its own cell. And as it needs the shared one too, the cell beyond the 1 "
             "is safe."),
     trLater("The cell beyond the 2 is a mine, and the one beyond the 1 is safe. Players call that the classic 1-2, or "
             "1-2C."),
     "######/#ossF#/11ab21/000000"},
    {trLater("The 1-2-1"), trLater("The 2 has three covered cells, and needs two mines."),
     trLater("Each 1 allows only one mine in the two cells that it shares with the 2. So the mines face the 1s."),
     trLater("In a 1-2-1 the mines face the 1s."), "#####/oFoFo/1aba1/00000"},
    {trLater("The 1-2-2-1"), trLater("This is the 1-2 from both ends."),
     trLater(
         "Each 2 has a mine in the cell that its 1 doesn't touch. So the mines face the 2s, and the rest are safe."),
     trLater("In a 1-2-2-1 the mines face the 2s."), "####/oFFo/abba/0000"},
    {trLater("Reductions"), trLater("Take the known mines off each number first."),
     trLater("These 2, 3 and 2 all touch the lower flag, so they need 1, 2 and 1 more. That is a 1-2-1."),
     trLater("Take the flags off each number, and look for a pattern that you know."), "#####/oFoFo/1bcb1/01F10"},
    {trLater("Holes"), trLater("The lower 1 has its mine on one side of the hole or the other."),
     trLater("The 1 in the hole touches both sides, so the three cells beyond it are safe."),
     trLater("The number at the mouth of a hole may account for all of the one inside."), "#ooo#/#sas#/11a11/00000"},
    {trLater("Triangles"), trLater("Two numbers can share three cells, around a corner."),
     trLater("The lower 1 has its mine in one of them. That is the upper 1's mine too, so its other cells are safe."),
     trLater("Look for two numbers that share three or four cells."), "#ooo#/#sas#/#sa11"},
    {trLater("The 1-3-1 corner"), trLater("Each 1 allows the 3 only one mine along its arm."),
     trLater("So the third mine is in the corner. The 3 needs both the others, so the cells beyond the 1s are safe."),
     trLater("The corner is a mine, and the cells beyond the 1s are safe."), "ossF/1acs/00as/001o"},
    {trLater("The 2-2-2 corner"), trLater("Each outer 2 has at least one mine among the cells of the middle 2."),
     trLater("That makes two, so the corner is safe, and the cells beyond the outer 2s are mines."),
     trLater("The corner of three 2s is safe."), "Fsso/2bbs/00bs/002F"},
    {trLater("Chains"), trLater("Sometimes it takes three numbers, or more."),
     trLater("The marked 2 has two cells on each side, and each 1 allows only one mine there. So both 1s have their "
             "mine, and their other cells are safe."),
     trLater("Follow one group of cells from number to number."), "ooo1ooo/oas2sao/oosbsoo"},
    {trLater("Mine counting"), trLater("Near the end, the counter is a number too."),
     trLater("Here one mine is left, and the 1 needs it. So every cell that the 1 doesn't touch is safe."),
     trLater("Add up what the numbers need, and compare that with the mines left."), "asooo/ssooo/ooooo"},
    {trLater("How to guess"), trLater("When no cell is sure to be safe, take the smallest risk."),
     trLater("The 1 has one mine in the five shaded cells: 20% each. Beside the 3 it is 60%. Cells far from any number "
             "share the mines that are left."),
     trLater("A small number with many covered cells is a good bet."), "ss###/as##c/ss###"},
}};

const LessonWords& wordsOf(Lesson lesson) {
    return kLessonWords[static_cast<std::size_t>(lesson)];
}

}  // namespace

std::string titleOf(Lesson lesson) {
    return tr(wordsOf(lesson).title);
}

Idea ideaOf(Lesson lesson) {
    return {tr(wordsOf(lesson).headline), tr(wordsOf(lesson).detail), wordsOf(lesson).picture};
}

std::string reminderOf(Lesson lesson) {
    return tr(wordsOf(lesson).reminder);
}

}  // namespace mines
