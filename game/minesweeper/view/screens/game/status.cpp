#include "game/minesweeper/view/screens/game/status.hpp"

#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/overlays.hpp"

namespace mines {
namespace {

Status wordsFor(const GuessOutlook& outlook) {
    if (outlook.status != CountStatus::Exact)
        return {tr("This position is too hard to count."), tr("A guess here takes its chance."), Tone::Warning};
    if (outlook.forced.empty()) return {tr("No guess is due."), tr("There is a cell that can be proved safe.")};
    const std::string promise = tr("Any cell there is safe, unless it can be proved a mine.");
    if (outlook.hasSafeCell) return {tr("A guess is due in the marked cells, but not elsewhere."), promise, Tone::Good};
    return {tr("A guess is due."), tr("Any cell is safe, unless it can be proved a mine."), Tone::Good};
}

Status wordsForStart(const Session& session) {
    if (session.origin() == Origin::Own || session.origin() == Origin::Replay)
        return {tr("The same board again, as practice."), tr("The ringed cell is where you began.")};
    if (session.origin() == Origin::SharedWithoutStart)
        return {tr("This board came without a start."), tr("The ringed cell is a safe one. The game is practice.")};
    const std::string advice = tr("Begin at the ringed cell.");
    if (const auto day = dayOfDaily(session.board().setup())) {
        return {tr("The daily board of {date}.", {{"date", notationOf(*day)}}),
                common::sentences({advice, session.isPractice() ? tr("You have played it before, so this is practice.")
                                                                : tr("Your first attempt counts.")})};
    }
    return {tr("A shared board."),
            common::sentences(
                {advice, session.isPractice()
                             ? tr("You have seen it, or the ring is more than its rules give, so this is practice.")
                             : ""})};
}

}  // namespace

std::optional<Status> statusOf(const Session& session, const Assistant& assistant) {
    if (assistant.dealer().couldNotDeal()) {
        if (session.board().setup().rules.grade) {
            return Status{tr("Couldn't make a board of this grade with these mines from that cell."),
                          tr("Try another cell, another grade, or another level."), Tone::Warning};
        }
        return Status{tr("Couldn't make a no-guess board with these mines from that cell."),
                      tr("Try another cell, fewer mines, or another start rule."), Tone::Warning};
    }
    if (assistant.outlook()) return wordsFor(*assistant.outlook());
    if (assistant.isAutoPlaying()) {
        return Status{trn("The computer is playing, at {n} move a second.",
                          "The computer is playing, at {n} moves a second.", Assistant::kSpeeds[assistant.speed()]),
                      tr("Make a move, or click here, to stop it.")};
    }
    if (const auto& odds = assistant.odds(); assistant.showsOdds() && odds) {
        return Status{odds->status == CountStatus::Exact
                          ? oddsLegend(interiorChanceOf(*odds))
                          : tr("This position is too hard to count exactly, so no odds are shown."),
                      tr("Click here to hide the odds.")};
    }
    if (session.game().knownStart() && session.board().phase() == Phase::Ready) return wordsForStart(session);
    return std::nullopt;
}

std::string noteOnHint(const GameInPlay& game) {
    if (game.why()) return tr("This is the board before your last move.");
    const bool cannotLose =
        game.board().setup().rules.guessing != Guessing::Luck && game.hint()->reason == Reason::Guess;
    return cannotLose ? tr("By the rules that you chose, this guess can't lose.") : "";
}

}  // namespace mines
