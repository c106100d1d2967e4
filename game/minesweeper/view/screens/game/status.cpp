#include "game/minesweeper/view/screens/game/status.hpp"

#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/board/overlays.hpp"

namespace mines {
namespace {

Status wordsFor(const GuessOutlook& outlook) {
    if (outlook.status != CountStatus::Exact)
        return {tr("This position is too hard for the computer to work out."), tr("So a guess here can hit a mine."),
                Tone::Warning};
    if (outlook.forced.empty()) return {tr("You don't have to guess."), tr("There is a cell that can be proved safe.")};
    const std::string promise = tr("A guess there can't lose, unless the numbers show that the cell is a mine.");
    if (outlook.hasSafeCell)
        return {tr("You will have to guess in the marked cells, but not yet anywhere else."), promise, Tone::Good};
    return {tr("You have to guess."), tr("The guess can't lose, unless the numbers show that the cell is a mine."),
            Tone::Good};
}

std::string timeToBeat(const Session& session) {
    return session.hasChallengeToWin()
               ? tr("Your friend's time to beat: {time}.", {{"time", durationText(session.challenge()->time)}})
               : "";
}

Status wordsForStart(const Session& session) {
    const std::string advice = common::sentences({timeToBeat(session), tr("Begin at the ringed cell, which is safe.")});
    if (session.isPractice()) return {advice, tr("This game is practice, so it won't count in your statistics.")};
    if (dayOfDaily(session.board().setup()))
        return {advice, tr("Win this daily board at your first try, without help, to earn its star.")};
    return {advice, session.isShared() ? tr("A board from someone else can't set a best time.") : ""};
}

}  // namespace

std::optional<Status> statusOf(const Session& session, const Assistant& assistant) {
    if (assistant.dealer().couldNotDeal()) {
        if (session.board().setup().rules.grade) {
            return Status{tr("Couldn't make a board of this difficulty with these mines from that cell."),
                          tr("Try another cell, another difficulty, or another level."), Tone::Warning};
        }
        return Status{tr("Couldn't make a no-guess board with these mines from that cell."),
                      tr("Try another cell, fewer mines, or more luck."), Tone::Warning};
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
                          : tr("This position is too hard for the computer to work out, so no odds are shown."),
                      tr("Click here to hide the odds.")};
    }
    if (session.game().knownStart() && session.board().phase() == Phase::Ready) return wordsForStart(session);
    if (session.hasChallengeToWin() && !session.board().isOver()) return Status{timeToBeat(session)};
    return std::nullopt;
}

std::string questionAbout(const HelpWarning& warning) {
    constexpr std::array kQuestions{
        trLater("Show a hint?"),    trLater("Show the odds?"),          trLater("Let the computer play?"),
        trLater("Undo your move?"), trLater("Begin this board again?"), trLater("Analyse this position?")};
    std::string cost = trn("That ends your streak of {n} win.", "That ends your streak of {n} wins.", warning.streak);
    if (warning.costsChallenge) cost = tr("Then you can't win your friend's challenge.");
    if (warning.costsStar) cost = tr("Then you can't earn this board's star.");
    return common::sentences({tr(kQuestions[static_cast<int>(warning.help)]), cost});
}

std::string noteOnHint(const GameInPlay& game) {
    if (game.why()) return tr("This is the board before your last move, which was on the pale cell.");
    const bool cannotLose =
        game.board().setup().rules.guessing != Guessing::Luck && game.hint()->reason == Reason::Guess;
    return cannotLose ? tr("By the rules that you chose, this guess can't lose.") : "";
}

}  // namespace mines
