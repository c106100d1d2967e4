// The steps of a puzzle's proof. Its clues are of many kinds, so the words point at them, and don't name them.
#include "game/minesweeper/solver/proof/clue_rest.hpp"
#include "game/minesweeper/text/proof_text.hpp"
#include "game/minesweeper/text/puzzle_text.hpp"
#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

using puzzles::Rule;

std::string meaningOfLaw(const puzzles::Law& law) {
    if (law.rule == Rule::Blocks) return tr("The marked block is a clue: it needs at least one mine.");
    if (law.rule == Rule::NoThree) return tr("The three marked cells are a clue: they can't all be mines.");
    return trn("The marked line is a clue: like every other, it holds {n} mine.",
               "The marked line is a clue: like every other, it holds {n} mines.", law.clue.values[0]);
}

/// Empty for a clue that is just the number of its mines.
std::string meaningOfClue(const puzzles::Puzzle& puzzle, int index) {
    if (index >= std::ssize(puzzle.clues)) return meaningOfLaw(puzzle.laws[index - puzzle.clues.size()]);
    const puzzles::PuzzleClue& clue = puzzle.clues[index];
    const common::Placeholder number{"number", clue.number};
    if (clue.clue.run == Run::Together) return tr("The mines of the marked {number} lie side by side.", {number});
    if (clue.clue.run == Run::Apart)
        return tr("The mines of the marked {number} don't all lie side by side.", {number});
    if (clue.kind != puzzles::ClueKind::Number) return "";
    if (puzzle.rules.contains(Rule::Liar)) {
        return clue.number == 0 ? tr("The marked 0 really means 1.")
                                : tr("The marked {number} really means {less} or {more}.",
                                     {number, {"less", clue.number - 1}, {"more", clue.number + 1}});
    }
    if (puzzle.rules.contains(Rule::Difference))
        return tr("The marked {number} is the difference between its dark and its light mines.", {number});
    return puzzle.rules.contains(Rule::Double) ? tr("The marked {number} counts each dark mine twice.", {number}) : "";
}

std::string wholeProofBy(const StepOutline& step, Known truth) {
    const bool isSafe = truth == Known::Safe;
    switch (step.kind) {
        case StepKind::Satisfied: return tr("The marked clue has all its mines, so the ringed cell is safe.");
        case StepKind::Filled:
            return tr("The marked clue needs a mine in each cell that it has left, so the ringed cell is a mine.");
        case StepKind::Shared:
            return isSafe ? trn("Clue A lacks room elsewhere, so it needs a mine in the shaded cells. That is all that "
                                "clue B can take, so the ringed cell is safe.",
                                "Clue A lacks room elsewhere, so it needs {n} mines in the shaded cells. That is all "
                                "that clue B can take, so the ringed cell is safe.",
                                step.need)
                          : trn("Clue B allows only {n} mine in the shaded cells, so clue A needs a mine in the ringed "
                                "cell.",
                                "Clue B allows only {n} mines in the shaded cells, so clue A needs a mine in the "
                                "ringed cell.",
                                step.room);
        default: break;
    }
    if (step.clues == 1)
        return isSafe ? tr("That works out only if the ringed cell is safe.")
                      : tr("That works out only if the ringed cell is a mine.");
    return isSafe ? tr("The two work out together only if the ringed cell is safe.")
                  : tr("The two work out together only if the ringed cell is a mine.");
}

/// For one clue that isn't plain, and that settles the ringed cell alone.
std::string byWeighing(const Clue& clue, const puzzles::Settled& settled, StepOutline step, Known truth) {
    const auto count = [&](Known known) {
        return std::ranges::count(clue.cells, known, [&](int cell) { return settled[cell]; });
    };
    const ClueRest rest = restOf(clue, settled);
    const bool onlyAdds = std::ranges::all_of(clue.weights, [](int weight) { return weight > 0; });
    if (onlyAdds && rest.found == std::ranges::max(clue.values)) step.kind = StepKind::Satisfied;
    if (onlyAdds && rest.found + rest.room == std::ranges::min(clue.values)) step.kind = StepKind::Filled;
    return common::sentences({tr("Flags among its cells: {flags}. Cells still in doubt: {left}.",
                                 {{"flags", count(Known::Mine)}, {"left", count(Known::Nothing)}}),
                              wholeProofBy(step, truth)});
}

std::string consequenceOf(const StepOutline& step) {
    const bool isOne = step.clues == 1;
    switch (step.kind) {
        case StepKind::Satisfied:
            return isOne ? tr("The marked clue would have all its mines, so its other cells would be safe.")
                         : tr("The two marked clues would have all their mines, so their other cells would be safe.");
        case StepKind::Filled:
            return isOne ? tr("The marked clue would need a mine in each cell that it has left.")
                         : tr("The two marked clues would need a mine in each cell that they have left.");
        case StepKind::Shared:
            return common::sentences(
                {trn("Clue A would need a mine in the shaded cells, and clue B would allow no more.",
                     "Clue A would need {n} mines in the shaded cells, and clue B would allow no more.", step.need),
                 step.findsMines ? tr("A's other cells would be mines.") : "",
                 step.findsSafeCells ? tr("B's other cells would be safe.") : ""});
        default:
            return common::sentences(
                {step.findsSafeCells ? tr("So the newly ticked cells would be safe.") : "",
                 step.findsMines ? tr("So the cells that newly show a mine would be mines.") : ""});
    }
}

std::string contradictionOf(const StepOutline& step) {
    switch (step.kind) {
        case StepKind::Satisfied: return tr("The marked clue would have too many mines.");
        case StepKind::Filled: return tr("The marked clue would have too few cells left for its mines.");
        case StepKind::Shared:
            return trn("Clue A would need a mine in the shaded cells, but clue B would allow only {allowed}.",
                       "Clue A would need {n} mines in the shaded cells, but clue B would allow only {allowed}.",
                       step.need, {{"allowed", step.room}});
        default:
            return step.clues == 1 ? tr("No way of placing mines would fit that clue.")
                                   : tr("No way of placing mines would fit both clues.");
    }
}

/// For a count with clues, which may allow several numbers of mines.
std::string countBy(const StepOutline& step, bool isAlone) {
    const common::Placeholder need{"need", step.need};
    const common::Placeholder left{"left", step.room};
    const bool isOfMines = step.kind == StepKind::CountMines;
    if (isAlone) {
        return isOfMines ? tr("The marked clues need all the mines that are left, so the ringed cell is safe.")
                         : tr("Of the mines that are left ({left}), the marked clues can take at most {need}. The rest "
                              "fill every other cell, so the ringed cell is a mine.",
                              {need, left});
    }
    if (!step.refutes) {
        return isOfMines ? tr("The marked clues would need all the mines that are left, so every cell outside them "
                              "would be safe.")
                         : tr("The mines that the marked clues can't take would fill every cell outside them.");
    }
    return common::sentences({isOfMines ? tr("The marked clues would need more mines than are left.")
                                        : tr("The marked clues and the other cells together would have too little room "
                                             "for the mines that are left."),
                              conclusionOf(step)});
}

}  // namespace

std::string sentenceOf(const puzzles::Puzzle& puzzle, const puzzles::Settled& settled, const puzzles::PuzzleHint& hint,
                       std::size_t index) {
    StepOutline step(hint.proof[index]);
    const bool isAlone = hint.proof.size() == 1;
    const bool isCount = step.kind == StepKind::CountMines || step.kind == StepKind::CountSafe;
    if (isCount && step.clues > 0) return countBy(step, isAlone);
    if (isCount || step.kind == StepKind::Suppose || step.kind == StepKind::Searched)
        return sentenceWithoutClues(step, index, isAlone);

    const std::vector<int>& clues = hint.proof[index].clues;
    const std::string first = clues.empty() ? "" : meaningOfClue(puzzle, clues.front());
    const std::string last = clues.empty() ? "" : meaningOfClue(puzzle, clues.back());
    std::string opening = step.kind == StepKind::Weighed && clues.size() > 1 ? tr("Take two clues together.") : "";
    if (step.usesTotal) {
        opening = clues.empty() ? tr("Count the mines that are left.")
                                : tr("Take the marked clue together with the number of mines that are left.");
        ++step.clues;
    }
    const bool isRepeated = clues.size() > 1 && !first.empty();
    const std::string meaning = common::sentences({opening, first,
                                                   last != first ? last
                                                   : isRepeated  ? tr("The same goes for the other clue.")
                                                                 : ""});
    if (isAlone && step.kind == StepKind::Satisfied && !clues.empty() && puzzle.clueOrLaw(clues[0]).values[0] == 0)
        return common::sentences({meaning, tr("The marked clue has no mines, so the ringed cell is safe.")});
    if (isAlone && step.kind == StepKind::Weighed && step.clues == 1 && !clues.empty())
        return common::sentences({meaning, byWeighing(puzzle.clueOrLaw(clues[0]), settled, step, hint.truth)});
    if (isAlone) return common::sentences({meaning, wholeProofBy(step, hint.truth)});
    return step.refutes ? common::sentences({meaning, contradictionOf(step), conclusionOf(step)})
                        : common::sentences({meaning, consequenceOf(step)});
}

}  // namespace mines
