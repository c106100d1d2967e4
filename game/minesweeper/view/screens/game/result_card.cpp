#include "game/minesweeper/view/screens/game/result_card.hpp"

#include <algorithm>
#include <optional>

#include "game/minesweeper/text/sharing_text.hpp"
#include "game/minesweeper/text/verdict_text.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

ResultCard winCard(const Result& result) {
    const GameRecord& record = result.record;
    const Standing standing = result.standing.value_or(Standing{record.practice});
    const Recap recap = result.recap.value_or(Recap{});
    const std::optional<engine::Millis>& best = recap.best;
    ResultCard card{.title = tr("You won")};
    if (standing.practice) {
        card.title = tr("Cleared, as practice");
        card.comparison = tr("Practice sets no record.");
    } else if (record.shared) {
        card.comparison = tr("A board from someone else sets no record.");
    } else if (record.neededNoPlay()) {
        card.title = tr("Cleared in one click");
        card.comparison = tr("That needed no play, so it sets no record.");
    } else if (standing.rank == 1) {
        card = {.icon = common::Icon::FullStar, .tone = Tone::Warning, .title = tr("New best time"), .beatBest = true};
        card.comparison = best ? tr("{time} faster than your best", {{"time", durationText(*best - record.time)}})
                               : tr("Your first time on this board");
    } else if (best) {
        if (standing.rank) card.title = tr("Your number {rank} time", {{"rank", *standing.rank}});
        card.comparison =
            tr("{time} behind your best", {{"time", durationText(std::max(engine::Millis{}, record.time - *best))}});
    }
    card.figures = {{{tr("3BV/s"), speedText(record.speed())},
                     {tr("Efficiency"), percentText(record.efficiency())},
                     {tr("Streak"), result.recap ? std::to_string(result.recap->streak) : "–"}}};
    return card;
}

std::string verdictOn(const Session& session, const LossReview* loss) {
    const Board& board = session.board();
    if (session.game().lostOnFirstClick() && session.game().knownStart())
        return tr("The ringed cell was the safe start.");
    if (session.game().lostOnFirstClick() && !board.setup().rules.firstClickIsSafe())
        return tr("A Safe start prevents this. Choose it with the level, at the top.");
    if (loss == nullptr)
        return trn("{n} safe cell was left.", "{n} safe cells were left.",
                   board.setup().board.safeCells() - board.safeCellsOpen());
    const bool forced = loss->verdict.judgement == Judgement::ForcedGuess;
    if (!forced && session.game().lostOnOwnFlag() && board.setup().rules.flags == Flags::Openable)
        return tr("You opened your own flag. Protect flags, under Settings, prevents that.");
    return commentOn(*loss);
}

ResultCard lossCard(const Session& session, const LossReview* loss) {
    const Result& result = *session.result();
    const GameRecord& record = result.record;
    const bool unlucky = session.game().lostOnFirstClick() ||
                         (loss != nullptr && loss->verdict.judgement == Judgement::ForcedGuess && !loss->better);
    const bool hasBest = result.recap && result.recap->best;
    const Board& board = session.board();
    return {
        .icon = common::Icon::Cross,
        .tone = unlucky ? Tone::Warning : Tone::Bad,
        .title = unlucky ? tr("Bad luck") : tr("You hit a mine"),
        .verdict = verdictOn(session, loss),
        .figures = {{{tr("Cleared"), chanceText(1.0 * board.safeCellsOpen() / board.setup().board.safeCells()) + '%'},
                     {tr("3BV/s"), speedText(record.speed())},
                     {tr("Best"), hasBest ? durationText(*result.recap->best) : "–"}}}};
}

}  // namespace

ResultCard resultCardOf(const GameInPlay& game) {
    const Session& session = game.session();
    const Assistant& assistant = game.assistant();
    const Result& result = *session.result();
    ResultCard card = session.board().phase() == Phase::Won ? winCard(result) : lossCard(session, game.loss());
    card.time = durationText(result.record.time);
    if (session.board().setup().rules.guessing != Guessing::Luck) {
        const int rescues = session.game().rescues();
        card.figures[1] = {tr("Rescues"), std::to_string(rescues)};
        if (card.verdict.empty() && rescues > 0)
            card.comparison = common::facts({trn("{n} rescue", "{n} rescues", rescues), card.comparison});
        if (!card.verdict.empty() && assistant.dealer().intervention() == Intervention::Uncounted)
            card.verdict = tr("This was too hard to count, so the promise of a fair guess couldn't be kept.");
    }
    if (assistant.par()) card.clicks = commentOn(*assistant.par(), result.record.clicks.total());
    if (result.recap) card.recent = result.recap->recent;
    return card;
}

}  // namespace mines
