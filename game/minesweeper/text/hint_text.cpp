#include "game/minesweeper/text/hint_text.hpp"

#include <algorithm>

#include "game/minesweeper/text/pattern_text.hpp"
#include "game/minesweeper/text/proof_text.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

std::string meritOfGuess(const Hint& hint) {
    const common::Placeholder risk{"risk", chanceText(hint.risk)};
    const common::Placeholder lowest{"lowest", chanceText(hint.lowestRisk)};
    switch (hint.merit) {
        case GuessMerit::CoinFlip:
            return tr("The ringed cell is a 50:50 that no number can ever decide, so waiting won't help.");
        case GuessMerit::Best:
            return tr("The ringed cell has a risk of {risk}%, and no move has a better chance of winning.", {risk});
        case GuessMerit::Safest: return tr("The ringed cell has the smallest risk: {risk}%.", {risk});
        case GuessMerit::Estimated: break;
    }
    if (risk.value == lowest.value) return tr("The computer would try the ringed cell, at a risk of {risk}%.", {risk});
    return tr(
        "The computer would try the ringed cell for what it may show. Its risk is {risk}%, and the smallest is "
        "{lowest}%.",
        {risk, lowest});
}

std::string withoutProof(const Hint& hint) {
    if (hint.reason == Reason::Guess) return common::sentences({tr("No cell is sure to be safe."), meritOfGuess(hint)});
    if (hint.reason == Reason::Uncounted)
        return tr("This position is too hard for the computer to work out, so the ringed cell is only a rough guess.");
    if (hint.risk == 0) return tr("The ringed cell is known to be safe, as a place to begin.");
    return tr("Every cell has the same risk: {risk}%. A corner is the likeliest to open an area.",
              {{"risk", chanceText(hint.risk)}});
}

}  // namespace

std::string titleOf(const Hint& hint) {
    if (hint.wrongFlag) return tr("Why this flag is wrong");
    if (hint.reason == Reason::FirstClick) return tr("Where to begin");
    if (hint.isGuess()) return tr("A guess");
    return hint.advice.goal == Goal::Open ? tr("Why the ringed cell is safe") : tr("Why the ringed cell is a mine");
}

std::string patternTitleOf(const Hint& hint, const Position& position) {
    const bool byBlank = hint.reason == Reason::OneNumber && position.cells[hint.numbers[0]] == Sight{0};
    return hint.pattern && !byBlank ? titleOf(*hint.pattern) : "";
}

std::vector<std::string> sentencesOf(const Hint& hint, const Position& position) {
    if (hint.proof.empty()) return {withoutProof(hint)};
    std::vector<std::string> all;
    all.reserve(hint.proof.size());
    for (std::size_t index = 0; index < hint.proof.size(); ++index)
        all.push_back(sentenceOf(hint.proof, index, hint.truth(), position));
    return all;
}

std::string explanationOf(const Hint& hint, const Position& position) {
    std::string reason;
    for (const std::string& sentence : sentencesOf(hint, position)) reason = common::sentences({reason, sentence});
    if (const std::string pattern = patternTitleOf(hint, position); !pattern.empty())
        reason = tr("{pattern}. {reason}", {{"pattern", pattern}, {"reason", reason}});
    return common::sentences({hint.wrongFlag ? tr("This flag is wrong.") : "", reason});
}

std::string legendOf(const Hint& hint, const Position& position) {
    const auto isUnflagged = [&](Cell mine) { return position.cells[mine] != Sight::Flagged; };
    return std::ranges::any_of(hint.provenMines, isUnflagged) ? tr("A mine on a disc is one that the numbers prove.")
                                                              : "";
}

}  // namespace mines
