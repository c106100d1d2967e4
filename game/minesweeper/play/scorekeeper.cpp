#include "game/minesweeper/play/scorekeeper.hpp"

namespace mines {

Scorekeeper::Scorekeeper(Librarian& library) : library_(library) {}

void Scorekeeper::update() {
    if (!result_) return;
    standing_.takeInto(result_->standing);
    recap_.takeInto(result_->recap);
}

void Scorekeeper::show(const Attempt& attempt) {
    result_.reset();
    standing_ = {};
    known_ = {};
    if (attempt.game.board().isOver()) finish({recordOf(attempt, dateNow())});
}

void Scorekeeper::finish(const Result& result) {
    result_ = result;
    if (result.kept) standing_ = library_.loadStanding(result.record.id);
    recap_ = library_.loadRecap(result.record);
    // A result that has been shown should outlive a crash, but a slow disk mustn't hold the last click up for long.
    if (result.kept) library_.waitBriefly();
}

void Scorekeeper::noteBegun(const Attempt& attempt) {
    library_.change([note = noteOn(attempt, NoteKind::Begun)](Database& database) { addNote(database, note); });
}

void Scorekeeper::askIfBoardIsKnown(const Attempt& attempt) {
    if ((attempt.practice && !attempt.challenge) || !attempt.game.log().field) return;
    known_ = library_.ask(
        [note = noteOn(attempt, NoteKind::Begun)](Database& database) { return otherGameOnBoard(database, note); });
    library_.waitBriefly();
}

OtherGame Scorekeeper::takeOtherGame() {
    return known_.take().value_or(OtherGame::None);
}

void Scorekeeper::giveUp(const Attempt& attempt) {
    if (attempt.practice || attempt.game.board().phase() != Phase::Playing || givenUp_ == attempt.id) return;
    givenUp_ = attempt.id;
    library_.change([note = noteOn(attempt, NoteKind::GivenUp)](Database& database) { addNote(database, note); });
}

void Scorekeeper::takeUpAgain(const Attempt& attempt) {
    if (attempt.practice || givenUp_ != attempt.id) return;
    givenUp_.reset();
    library_.change([id = attempt.id](Database& database) { takeBackNote(database, id, NoteKind::GivenUp); });
}

}  // namespace mines
