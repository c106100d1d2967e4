#include "game/minesweeper/view/screens/puzzle/puzzle_words.hpp"

#include "game/minesweeper/puzzle/code.hpp"
#include "game/minesweeper/text/puzzle_text.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

/// Other people's text can have any length.
std::string beginningOf(const std::string& text, std::size_t longest) {
    return text.size() <= longest ? text : text.substr(0, engine::startOfCharacter(text, longest)) + "…";
}

}  // namespace

std::string titleOf(const OpenedPuzzle& opened) {
    if (opened.place) return titleOf(*opened.place);
    if (opened.puzzle->recipe) return titleOf(*opened.puzzle->recipe);
    return opened.puzzle->title.empty() ? tr("A puzzle") : beginningOf(opened.puzzle->title, 60);
}

Status wordsForRules(const OpenedPuzzle& opened, bool needsGuess, Counting counting) {
    const puzzles::Puzzle& puzzle = *opened.puzzle;
    const bool isVeryFirst = opened.place == puzzles::Place{};
    const std::string rules = common::sentences(
        {puzzle.text.empty() ? "" : tr("“{quotation}”", {{"quotation", beginningOf(puzzle.text, 160)}}),
         explanationOf(puzzle),
         counting == Counting::Down ? tr("Count down is on: a number drops as you flag its mines.") : "",
         isVeryFirst
             ? tr("Open or flag a cell only when the numbers prove it. Anything else is a slip, but spoils nothing.")
             : tr("Point at a number to see the cells that it counts.")});
    if (needsGuess)
        return {tr("This level needs a guess"),
                common::sentences({tr("When you get that far, Hint makes it for you, for free."), rules}),
                Tone::Warning};
    if (!puzzle.author.empty()) return {tr("By {author}", {{"author", beginningOf(puzzle.author, 36)}}), rules};
    if (!opened.place) return {puzzle.recipe ? codeOf(*puzzle.recipe) : "", rules};
    return {puzzle.rules.empty() ? titleOf(opened.place->chapter) : titleOf(puzzle.rules), rules};
}

Status wordsForSlip(Known claimed, bool showsMines) {
    const bool saidSafe = claimed == Known::Safe;
    std::string why = saidSafe ? tr("The ringed cell is a mine.") : tr("The ringed cell is safe.");
    if (showsMines)
        why = saidSafe ? tr("The mines could lie like this, with one in the ringed cell.")
                       : tr("The mines could lie like this, with none in the ringed cell.");
    return {tr("That isn't proved"), common::sentences({why, tr("Nothing has been opened or flagged.")}), Tone::Bad};
}

Status wordsForHint(const puzzles::Puzzle& puzzle, const puzzles::PuzzleHint& hint) {
    std::string what = trn("{n} clue is marked. It settles a cell.",
                           "{n} clues are marked. Together they settle a cell.", std::ssize(hint.clues));
    if (!lawsUsedBy(hint, puzzle).empty()) {
        what = hint.clues.empty()
                   ? tr("Think of the rule that the mines obey, in the marked cells.")
                   : tr("Take the marked numbers together with the rule that the mines obey, in the marked cells.");
    }
    return {tr("Look here"), common::sentences({what, tr("Ask for a hint again to see which, and why.")}),
            Tone::Warning};
}

Status wordsForSolved(const PuzzleAttempt& attempt) {
    if (attempt.deservesStar())
        return {tr("You earned a star"), tr("You solved it from the start with no slip and no hint."), Tone::Good};
    return {tr("Solved"),
            tr("A star is for solving it with no slip and no hint. Start again, under More, to try for that."),
            Tone::Good};
}

}  // namespace mines
