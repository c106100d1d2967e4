#include "game/minesweeper/view/screens/game/result_card.hpp"

#include "game/minesweeper/text/verdict_text.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

using engine::Millis;

std::optional<Daily> dailyOf(const Session& session) {
    const Setup& setup = session.board().setup();
    const auto day = dayOfDaily(setup);
    return day ? std::optional(Daily{*day, setup.board}) : std::nullopt;
}

std::string comparedWithBest(Millis time, std::optional<Millis> best) {
    if (!best) return tr("Your first win at this level, with these rules");
    const Millis gap = gapAsShown(time, *best);
    if (gap.count() == 0) return tr("Equal to your best time");
    const common::Placeholder shown{"time", durationText(abs(gap))};
    return gap.count() < 0 ? tr("{time} faster than your best", {shown}) : tr("{time} behind your best", {shown});
}

ResultCard winCard(const Result& result) {
    const GameRecord& record = result.record;
    const Standing standing = result.standing.value_or(Standing{record.practice});
    ResultCard card{.title = tr("You won")};
    if (standing.practice) {
        card.title = tr("Practice game won");
        card.comparison = tr("A practice win doesn't raise your win rate or set a best time.");
    } else if (record.shared) {
        card.comparison = tr("A board from someone else can't set a best time.");
    } else if (record.neededNoPlay()) {
        card.title = tr("Won in one click");
        card.comparison = tr("That was all luck, so it can't set a best time.");
    } else if (result.recap && result.standing) {
        if (standing.rank) card.title = tr("Best time no. {rank}", {{"rank", *standing.rank}});
        if (standing.rank == 1)
            card = {
                .icon = common::Icon::FullStar, .tone = Tone::Warning, .title = tr("New best time"), .beatBest = true};
        card.comparison = comparedWithBest(record.time, result.recap->best);
    }
    return card;
}

bool lostToUnsafeStart(const Session& session) {
    return session.game().lostOnFirstClick() && !session.game().knownStart() &&
           !session.board().setup().rules.firstClickIsSafe();
}

bool lostToOpenableFlag(const Session& session) {
    return session.game().lostOnOwnFlag() && session.board().setup().rules.flags == Flags::Openable;
}

std::string verdictOn(const GameInPlay& game) {
    const Session& session = game.session();
    const Board& board = session.board();
    if (lostToUnsafeStart(session)) return tr("With these rules, even the first click can hit a mine.");
    if (game.assistant().dealer().intervention() == Intervention::Uncounted)
        return tr("This position was too hard for the computer to work out, so it couldn't make your guess safe.");
    const LossReview* loss = game.loss();
    if (lostToOpenableFlag(session) && (loss == nullptr || loss->verdict.judgement != Judgement::ForcedGuess))
        return common::sentences(
            {tr("You opened a cell that you had flagged."), loss != nullptr ? adviceAfter(*loss) : ""});
    if (loss != nullptr) return commentOn(*loss);
    return trn("{n} safe cell was left.", "{n} safe cells were left.",
               board.setup().board.safeCells() - board.safeCellsOpen());
}

ResultCard lossCard(const GameInPlay& game) {
    const LossReview* loss = game.loss();
    const bool unlucky = lostToUnsafeStart(game.session()) ||
                         (loss != nullptr && loss->verdict.judgement == Judgement::ForcedGuess && !loss->better);
    return {.icon = common::Icon::Cross,
            .tone = unlucky ? Tone::Warning : Tone::Bad,
            .title = unlucky ? tr("Bad luck") : tr("You hit a mine"),
            .verdict = verdictOn(game)};
}

std::array<Figure, 3> casualFiguresOf(const Session& session) {
    const Result& result = *session.result();
    const Board& board = session.board();
    const Recap recap = result.recap.value_or(Recap{});
    const auto best = result.standing && result.standing->rank == 1 ? result.record.time : recap.best;
    const auto winRate = recap.score.winRate();
    std::array<Figure, 3> figures{
        {{tr("Best time"), best ? durationText(*best) : "–"},
         {tr("Win streak"), result.recap && !session.isShared() ? std::to_string(recap.streak) : "–"},
         {tr("Win rate"), winRate ? percentText(*winRate) : "–"}}};
    if (board.phase() == Phase::Lost)
        figures[1] = {tr("Cleared"), chanceText(1.0 * board.safeCellsOpen() / board.setup().board.safeCells()) + '%'};
    if (board.setup().rules.guessing != Guessing::Luck)
        figures[2] = {tr("Times rescued"), std::to_string(session.game().rescues())};
    return figures;
}

void addDaily(ResultCard& card, Daily daily, const Result& result) {
    const DailyResults& all = result.recap->dailies;
    card.figures[1] = {tr("Days in a row"), std::to_string(runOf(all, today()).present)};
    const auto first = resultOf(daily, all);
    if (!first || first->game != result.record.id || first->ending != DailyResult::Ending::Won) return;
    card.icon = common::Icon::FullStar;
    card.tone = Tone::Warning;
    card.title = tr("You earned a star");
}

void addChallenge(ResultCard& card, Challenge challenge, const GameRecord& record) {
    const common::Placeholder theirs{"theirs", durationText(challenge.time)};
    if (challenge.isVoid) {
        card.comparison =
            tr("This doesn't count against your friend's {theirs}: you had help, or knew the board.", {theirs});
        return;
    }
    const Millis gap = gapAsShown(record.time, challenge.time);
    const common::Placeholder time{"time", durationText(abs(gap))};
    card.beatBest = record.outcome == Outcome::Won && gap.count() < 0;
    if (card.beatBest) {
        card.title = tr("You win the challenge");
        card.comparison = tr("{time} faster than your friend's {theirs}", {time, theirs});
    } else if (record.outcome == Outcome::Won && gap.count() == 0) {
        card.title = tr("A tie");
        card.comparison = tr("Your friend took {theirs} too", {theirs});
    } else {
        card.title = tr("Your friend wins");
        card.comparison = tr("{time} behind your friend's {theirs}", {time, theirs});
    }
}

}  // namespace

ResultCard resultCardOf(const GameInPlay& game) {
    const Session& session = game.session();
    const Result& result = *session.result();
    ResultCard card = session.board().phase() == Phase::Won ? winCard(result) : lossCard(game);
    card.time = durationText(result.record.time);
    card.figures = casualFiguresOf(session);
    if (result.recap) card.recent = result.recap->recent;
    if (const auto daily = dailyOf(session); daily && result.recap) addDaily(card, *daily, result);
    if (session.challenge()) addChallenge(card, *session.challenge(), result.record);
    return card;
}

ResultCommands resultCommandsOf(const GameInPlay& game) {
    const Session& session = game.session();
    ResultCommands commands{.others = {Command::Replay, Command::Share, Command::Retry}};
    if (session.board().phase() == Phase::Lost) commands.others = {Command::Why, Command::Replay, Command::Analyse};
    if (nextDailyOf(session)) commands.main = Command::NextDaily;
    if (session.hasChallengeToWin()) {
        std::ranges::replace_if(
            commands.others, [](Command each) { return each == Command::Share || each == Command::Analyse; },
            commands.main);
        commands.main = Command::Reply;
    }
    if (lostToUnsafeStart(session)) commands.remedy = Command::StartSafely;
    if (lostToOpenableFlag(session) && !commands.remedy) commands.remedy = Command::ProtectFlags;
    return commands;
}

std::optional<Daily> nextDailyOf(const Session& session) {
    const auto daily = dailyOf(session);
    const auto& recap = session.result()->recap;
    const auto next = daily && recap ? nextDailyAfter(*daily, recap->dailies) : std::nullopt;
    return next != daily ? next : std::nullopt;
}

}  // namespace mines
