#include "game/minesweeper/view/game/status.hpp"

#include <string>

#include "game/minesweeper/text/hint_text.hpp"
#include "game/minesweeper/text/verdict_text.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

std::string figuresOf(const GameRecord& record) {
    const auto [total, solved] = record.threeBv;
    return common::facts({solved == total ? tr("3BV {total}", {{"total", total}})
                                          : tr("3BV {solved} of {total}", {{"solved", solved}, {"total", total}}),
                          tr("{speed} 3BV/s", {{"speed", speedText(record.speed())}}),
                          trn("{n} click", "{n} clicks", record.clicks.total()),
                          tr("{percent} efficiency", {{"percent", percentText(record.efficiency())}})});
}

std::string winHeadline(const Result& result) {
    const common::Placeholder time{"time", clockText(result.record.time)};
    const Standing standing = result.standing.value_or(Standing{result.record.practice});
    if (standing.practice) return tr("Cleared in {time}. Practice sets no record.", {time});
    if (standing.rank == 1) return tr("New record! You won in {time}.", {time});
    if (standing.rank)
        return tr("You won in {time}: number {rank} of your best times.", {time, {"rank", *standing.rank}});
    return tr("You won in {time}!", {time});
}

std::optional<Status> assistanceOf(const Assistant& assistant, const Board& board, const Viewport& viewport) {
    if (assistant.couldNotDeal()) {
        return Status{tr("Couldn't make a no-guess board with these mines from that cell."),
                      tr("Try another cell, fewer mines, or another start rule."), Tone::Warning};
    }
    if (const auto& hint = assistant.hint()) {
        return Status{explanationOf(*hint, positionOf(board), [&](Cell cell) { return viewport.toShown(cell); }),
                      hint->advice.goal == Goal::Open ? tr("Hint again opens it.") : tr("Hint again flags it."),
                      hint->wrongFlag ? Tone::Warning : Tone::Plain};
    }
    if (assistant.isAutoPlaying()) {
        return Status{trn("The computer is playing, at {n} move a second.",
                          "The computer is playing, at {n} moves a second.", Assistant::kSpeeds[assistant.speed()]),
                      tr("PgUp and PgDn change the speed. A, or a click here, stops it.")};
    }
    if (!assistant.showsOdds()) return std::nullopt;
    const bool counted = !assistant.odds() || assistant.odds()->status == CountStatus::Exact;
    return Status{counted ? oddsLegend() : tr("This position is too hard to count exactly, so no odds are shown."),
                  tr("O, or a click here, hides the odds.")};
}

Status lossStatus(const Session& session, const Assistant& assistant) {
    const Board& board = session.board();
    const std::string figures = figuresOf(session.result()->record);
    if (session.game().lostOnFirstClick() && board.setup().rules.start == StartRule::Luck)
        return {tr("Bad luck! With a Safe start this can't happen."), tr("Choose it with the level, at the top."),
                Tone::Warning};
    if (const LossReview* loss = lossToShow(session, assistant)) {
        const bool forced = loss->verdict.judgement == Judgement::ForcedGuess;
        if (!forced && session.game().lostOnOwnFlag())
            return {tr("You opened your own flag. Protect flags, under Rules, prevents that."), figures, Tone::Bad};
        return {commentOn(*loss), figures, forced ? Tone::Warning : Tone::Bad};
    }
    const int left = board.setup().board.safeCells() - board.safeCellsOpen();
    return {trn("You hit a mine, with {n} safe cell to go.", "You hit a mine, with {n} safe cells to go.", left),
            figures, Tone::Bad};
}

}  // namespace

const LossReview* lossToShow(const Session& session, const Assistant& assistant) {
    const auto& loss = assistant.loss();
    const bool blind = session.game().lostOnFirstClick() || session.game().knownStart();
    return loss && !blind && loss->verdict.judgement != Judgement::Uncounted ? &*loss : nullptr;
}

std::optional<Status> statusOf(const Session& session, const Assistant& assistant, const Viewport& viewport) {
    const Board& board = session.board();
    if (auto assistance = assistanceOf(assistant, board, viewport)) return assistance;
    if (session.game().knownStart() && board.phase() == Phase::Ready)
        return Status{tr("The same board again, as practice."), tr("The ringed cell is where you began.")};
    if (!session.result()) return std::nullopt;
    if (board.phase() == Phase::Lost) return lossStatus(session, assistant);
    return Status{winHeadline(*session.result()), figuresOf(session.result()->record), Tone::Good};
}

}  // namespace mines
