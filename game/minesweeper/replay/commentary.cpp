#include "game/minesweeper/replay/commentary.hpp"

#include "game/minesweeper/solver/explanations.hpp"

namespace mines {

using engine::concat;

std::string commentOn(const Finding& finding) {
    std::string pause =
        finding.hesitation
            ? concat("Hesitated for ", engine::fixed(static_cast<double>(finding.hesitation->count()) / 1000, 1), " s.")
            : "";
    const std::string before = pause.empty() ? "" : pause + ' ';
    switch (finding.judgement) {
        case Judgement::Certain: break;
        case Judgement::ForcedGuess: {
            const std::string risk = chanceText(finding.risk);
            const std::string lowest = chanceText(finding.lowestRisk);
            return concat(before, "A forced guess: ", risk, "% risk, ",
                          risk == lowest ? "the lowest that there was." : "where the lowest was " + lowest + "%.");
        }
        case Judgement::NeedlessGuess:
            return concat(before, "A needless guess: ", chanceText(finding.risk),
                          "% risk, with a safe cell to be had.");
        case Judgement::Blunder: return before + "A blunder: this was bound to hit a mine.";
        case Judgement::Uncounted: return before + "This position was too hard to count.";
    }
    return pause;
}

std::string commentOn(const Review& review) {
    const auto guesses = [&](Judgement kind, const char* word) {
        return concat(review.count(kind), ' ', word, review.count(kind) == 1 ? " guess · " : " guesses · ");
    };
    return concat("Luck: ", chanceText(review.luck), "% chance of surviving the guesses · ",
                  guesses(Judgement::ForcedGuess, "forced"), guesses(Judgement::NeedlessGuess, "needless"),
                  review.count(Judgement::Blunder) > 0 ? "1 blunder · " : "",
                  engine::counted(review.wastedClicks, "wasted click"));
}

}  // namespace mines
