#include "game/minesweeper/view/screens/training/tutorial_course.hpp"

#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/training/exercises.hpp"
#include "game/minesweeper/view/commands.hpp"

namespace mines {
namespace {

constexpr int kTutorialPips = 5;

}  // namespace

TutorialCourse::TutorialCourse(const common::Shell& shell, Navigation& navigation)
    : shell_(shell),
      navigation_(navigation),
      board_(tutorialBoard(kTutorialStart)),
      start_(firstClickHint(board_, kTutorialStart)) {
    shell_.log()("tutorial: started");
}

void TutorialCourse::play(Move move) {
    if (!quiz_) {
        if (move.action != Action::Open) return;
        board_ = tutorialBoard(move.cell);
        board_.play(move);
        return goOnFrom(move.cell);
    }
    const Reply reply = quiz_->play(move);
    const bool tookFlagOff = reply == Reply::Nothing && quiz_->puzzle().board().minesLeft() != board_.minesLeft();
    if (reply != Reply::Right && !tookFlagOff) return;
    if (reply == Reply::Right) ++(move.action == Action::Mark ? flagged_ : opened_);
    board_ = quiz_->puzzle().board();
    goOnFrom(move.cell);
}

void TutorialCourse::goOnFrom(Cell last) {
    quiz_.reset();
    if (board_.isOver()) return shell_.log()("tutorial: won");
    quiz_.emplace(Puzzle(board_, Task::AnyCertainMove, findHint(positionOf(board_), last).value()));
    if (isGuided()) quiz_->showHint();
}

void TutorialCourse::next() {
    if (quiz_) return quiz_->tryAgain();
    navigation_.playBy(kBeginner, {StartRule::NoGuess, Flags::Protected, QuestionMarks::Off});
}

Status TutorialCourse::guidance(const Status& hinted) const {
    const bool byFinger = shell_.style().scale.isForFingers();
    if (quiz_->puzzle().solution().advice.goal == Goal::Open)
        return {
            byFinger ? tr("With Dig chosen, tap the ringed cell to open it.") : tr("Click the ringed cell to open it."),
            hinted.detail};
    const std::string how = byFinger ? tr("Tap and hold the ringed cell to flag it. Or choose Flag, and tap it.")
                                     : tr("Right click the ringed cell, or press {key} on it, to flag it.",
                                          {{"key", trainingKeys().keyFor(Command::Mark)}});
    if (flagged_ > 0) return {how, hinted.detail};
    return {how, tr("A number counts the mines in the eight cells around it. The marked number has no other place for "
                    "its mines.")};
}

Slide TutorialCourse::slide() const {
    Slide slide{.board = &board_};
    if (quiz_) {
        slide = quiz_->slide(tr("Now it's your turn. A mistake costs nothing here, and Hint always helps."));
        if (slide.hint != nullptr) slide.words = guidance(slide.words);
    } else if (board_.isOver()) {
        slide.words = {tr("You won! Would you like your next games to be easy?"),
                       tr("That means a small board that never needs a guess, and flags that a click can't open."),
                       Tone::Good};
        slide.next = tr("Yes, please");
        slide.other = tr("No, thanks");
    } else {
        slide.words = {
            shell_.style().scale.isForFingers()
                ? tr("Tap any cell to begin.")
                : tr("Open a cell to begin: click it, or move the cursor there and press {key}.",
                     {{"key", trainingKeys().keyFor(Command::Open)}}),
            trn("{n} mine is hidden here. You win by opening every cell that has none.",
                "{n} mines are hidden here. You win by opening every cell that has none.", board_.setup().board.mines)};
        slide.hint = &start_;
    }
    slide.title = tr("Your first game");
    slide.pips.assign(kTutorialPips * board_.safeCellsOpen() / board_.setup().board.safeCells(), Pip::Right);
    slide.pips.push_back(Pip::Current);
    slide.pips.resize(kTutorialPips, Pip::ToDo);
    return slide;
}

}  // namespace mines
