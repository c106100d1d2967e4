#include "game/minesweeper/text/verdict_text.hpp"

#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

std::string judgementText(const Verdict& verdict) {
    const common::Placeholder risk{"risk", chanceText(verdict.risk)};
    const common::Placeholder lowest{"lowest", chanceText(verdict.lowestRisk)};
    switch (verdict.judgement) {
        case Judgement::Certain: break;
        case Judgement::ForcedGuess:
            if (!verdict.tookItsChance()) return tr("A forced guess, which these rules make safe.");
            if (verdict.wasUndecidable())
                return tr("A forced guess: {risk}% risk. Opening safe cells first could never have settled it.",
                          {risk});
            if (risk.value == lowest.value)
                return tr("A forced guess: {risk}% risk, the smallest that there was.", {risk});
            return tr("A forced guess: {risk}% risk, where the smallest was {lowest}%.", {risk, lowest});
        case Judgement::NeedlessGuess:
            if (verdict.guessing == Guessing::Lenient) return tr("A needless guess, which these rules make safe.");
            if (!verdict.tookItsChance()) return tr("A needless guess, which strict guessing always punishes.");
            return tr("A needless guess: {risk}% risk, while another cell was sure to be safe.", {risk});
        case Judgement::Blunder: return tr("The numbers showed that this move was sure to hit a mine.");
        case Judgement::Uncounted: return tr("This position was too hard for the computer to work out.");
    }
    return {};
}

std::string causeText(const Verdict& verdict) {
    if (verdict.guessedFlags.empty()) return {};
    if (verdict.judgement == Judgement::Blunder) return tr("It relied on a wrong flag.");
    return trn("It relied on a flag that was a guess.", "It relied on flags that were guesses.",
               std::ssize(verdict.guessedFlags));
}

}  // namespace

std::string adviceAfter(const LossReview& loss) {
    if (!loss.better) {
        const bool looksPoor = chanceText(loss.verdict.risk) != chanceText(loss.verdict.lowestRisk);
        return loss.verdict.judgement == Judgement::ForcedGuess && looksPoor && !loss.verdict.wasUndecidable()
                   ? tr("It was still a good choice.")
                   : "";
    }
    if (loss.better->risk == 0) return tr("The ringed cell was safe.");
    return tr("The ringed cell had a smaller risk: {risk}%.", {{"risk", chanceText(loss.better->risk)}});
}

std::string commentOn(const Verdict& verdict) {
    return common::sentences({judgementText(verdict), causeText(verdict)});
}

std::string commentOn(const Finding& finding) {
    std::string comment = commentOn(finding.verdict);
    if (!finding.hesitation) return comment;
    const std::string seconds = common::decimalText(static_cast<double>(finding.hesitation->count()) / 1000, 1);
    return common::sentences({tr("Hesitated for {seconds} s.", {{"seconds", seconds}}), comment});
}

std::string commentOn(const LossReview& loss) {
    return common::sentences({commentOn(loss.verdict), adviceAfter(loss)});
}

std::string commentOn(const Review& review) {
    const int blunders = review.count(Judgement::Blunder);
    return common::facts({tr("Luck: {chance}% chance of surviving the guesses", {{"chance", chanceText(review.luck)}}),
                          trn("{n} forced guess", "{n} forced guesses", review.count(Judgement::ForcedGuess)),
                          trn("{n} needless guess", "{n} needless guesses", review.count(Judgement::NeedlessGuess)),
                          blunders > 0 ? trn("{n} certain mine opened", "{n} certain mines opened", blunders) : "",
                          trn("{n} wasted click", "{n} wasted clicks", review.wastedClicks)});
}

}  // namespace mines
