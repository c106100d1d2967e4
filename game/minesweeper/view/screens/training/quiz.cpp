#include "game/minesweeper/view/screens/training/quiz.hpp"

#include "game/minesweeper/text/hint_text.hpp"
#include "game/minesweeper/text/pattern_text.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/overlays.hpp"

namespace mines {
namespace {

std::string requestFor(Task task) {
    switch (task) {
        case Task::OpenSafeCell: return tr("Find a safe cell, and open it.");
        case Task::FlagMine: return tr("Flag a mine: right click it, or tap and hold.");
        case Task::Chord: return tr("Open cells with a chord.");
        case Task::GuessWell: return tr("No cell is sure to be safe. Open the one with the smallest risk.");
        case Task::AnyCertainMove: return tr("Flag the mines, and open all the other cells.");
    }
    return {};
}

}  // namespace

Quiz::Quiz(Puzzle puzzle) : puzzle_(std::move(puzzle)) {}

Reply Quiz::play(Move move) {
    answer_ = puzzle_.answer(move);
    if (showsMistake()) unaided_ = false;
    return answer_.reply;
}

void Quiz::showHint() {
    answer_ = {};
    showsHint_ = true;
    unaided_ = false;
}

Status Quiz::wordsForMistake() const {
    const common::Placeholder risk{"risk", chanceText(answer_.chance)};
    if (answer_.goal == Goal::Flag) {
        return {
            answer_.chance == 0 ? tr("That cell is safe, so it takes no flag.") : tr("That cell needn't be a mine."),
            tr("The mines could lie like this, with none in the ringed cell."), Tone::Bad};
    }
    std::string headline = tr("That would be a guess, with a risk of {risk}%.", {risk});
    if (puzzle_.task() == Task::GuessWell)
        headline = tr("That has a risk of {risk}%, and there is a safer cell.", {risk});
    if (answer_.chance == 1) headline = tr("That cell is sure to be a mine.");
    return {headline, tr("The mines could lie like this, with one in the ringed cell."), Tone::Bad};
}

Status Quiz::wordsForSuccess() const {
    if (puzzle_.task() == Task::GuessWell) {
        return {tr("Right. At {risk}%, that is about as safe as any cell.", {{"risk", chanceText(answer_.chance)}}),
                tr("The figures are the chances of a mine, in percent."), Tone::Good};
    }
    if (puzzle_.task() == Task::Chord) return {tr("Right. That was a chord."), "", Tone::Good};
    const std::string headline =
        answer_.goal == Goal::Flag ? tr("Right. That is a mine.") : tr("Right. That was safe.");
    return {headline, answer_.pattern ? tr("The pattern: {name}.", {{"name", titleOf(*answer_.pattern)}}) : "",
            Tone::Good};
}

Slide Quiz::slide(const std::string& advice) const {
    Slide slide{.words = {requestFor(puzzle_.task()), advice}, .offersHint = !isSolved(), .board = &puzzle_.board()};
    const bool guessing = puzzle_.task() == Task::GuessWell;
    if (isSolved() || showsMistake()) {
        slide.words = isSolved() ? wordsForSuccess() : wordsForMistake();
        slide.next = isSolved() ? tr("Next") : tr("Try again");
        slide.ringed = answer_.cell;
        if (answer_.arrangement) slide.arrangement = &*answer_.arrangement;
        if (isSolved() && guessing) slide.odds = &puzzle_.odds();
    } else if (answer_.reply == Reply::OtherTask) {
        slide.words = {slide.words.headline,
                       puzzle_.task() == Task::Chord ? tr("That cell is safe, but click the number beside it instead.")
                                                     : tr("That cell is safe, but this time the task is to flag."),
                       Tone::Warning};
    } else if (showsHint_) {
        const Position position = positionOf(puzzle_.board());
        slide.hint = &puzzle_.solution();
        slide.focus = slide.hint->advice.cell;
        if (slide.hint->proof.size() <= 1)
            slide.words.detail =
                common::sentences({explanationOf(*slide.hint, position), legendOf(*slide.hint, position)});
        if (guessing) {
            slide.odds = &puzzle_.odds();
            slide.words.detail = oddsLegend(interiorChanceOf(puzzle_.odds()));
        }
        if (puzzle_.task() == Task::Chord)
            slide.words.detail = tr("The marked number has all its flags. Click it, and the ringed cell opens.");
    }
    return slide;
}

}  // namespace mines
