#include "game/minesweeper/text/proof_text.hpp"

#include "game/minesweeper/text/wording.hpp"

namespace mines {
namespace {

/// The numbers that the step's clues show.
struct Shown {
    Shown() = default;
    Shown(const ProofStep<Cell>& step, const Position& position) {
        if (!step.clues.empty()) first = static_cast<int>(position.cells[step.clues.front()]);
        if (step.clues.size() > 1) second = static_cast<int>(position.cells[step.clues[1]]);
    }

    int first = 0;
    int second = 0;
};

std::string byCountAlone(const StepOutline& step) {
    if (step.clues == 0) {
        return step.kind == StepKind::CountMines
                   ? tr("All the mines have been found, so the ringed cell is safe.")
                   : tr("There are as many mines to find as cells to hold them, so the ringed cell is a mine.");
    }
    if (step.kind == StepKind::CountSafe) {
        return trn(
            "Of the {left} mines still to find, {n} lies beside the marked numbers. The rest fill every other "
            "cell, so the ringed cell is a mine.",
            "Of the {left} mines still to find, {n} lie beside the marked numbers. The rest fill every other "
            "cell, so the ringed cell is a mine.",
            step.need, {{"left", step.room}});
    }
    if (step.clues == 1)
        return tr("The marked number needs all the mines that are still to find, so the ringed cell is safe.");
    return trn("The marked numbers need {n} different mine, and no more are left to find. So the ringed cell is safe.",
               "The marked numbers need {n} different mines, and no more are left to find. So the ringed cell is safe.",
               step.need);
}

/// For a proof of one step, in which `truth` is what its cell turns out to be.
std::string alone(const StepOutline& step, Shown shown, Known truth) {
    if (step.usesTotal) return byCountAlone(step);
    if (step.kind == StepKind::Filled) {
        return trn("The marked {n} touches only {n} covered cell, so the ringed cell is a mine.",
                   "The marked {n} touches only {n} covered cells, so the ringed cell is a mine.", shown.first);
    }
    if (step.kind == StepKind::Satisfied) {
        if (shown.first == 0) return tr("The marked blank touches no mines, so the ringed cell is safe.");
        return trn("The marked {n} already touches its mine, so the ringed cell is safe.",
                   "The marked {n} already touches its {n} mines, so the ringed cell is safe.", shown.first);
    }
    if (truth == Known::Safe) {
        return trn(
            "The {a} (A) lacks room elsewhere, so it needs a mine in the shaded cells. That is all that the {b} (B) "
            "can take, so the ringed cell is safe.",
            "The {a} (A) lacks room elsewhere, so it needs {n} mines in the shaded cells. That is all that the {b} (B) "
            "can take, so the ringed cell is safe.",
            step.need, {{"a", shown.first}, {"b", shown.second}});
    }
    return trn("The {b} (B) allows only {n} mine in the shaded cells, so the {a} (A) needs a mine in the ringed cell.",
               "The {b} (B) allows only {n} mines in the shaded cells, so the {a} (A) needs a mine in the ringed cell.",
               step.room, {{"a", shown.first}, {"b", shown.second}});
}

std::string supposing(const StepOutline& step, std::size_t index) {
    const bool mine = step.findsMines;
    if (index == 0)
        return mine ? tr("Suppose that the ringed cell were a mine.") : tr("Suppose that the ringed cell were safe.");
    const common::Placeholder label{"step", index + 1};
    return mine ? tr("There are two cases for the cell with a small {step} in its corner. First suppose that it were a "
                     "mine.",
                     {label})
                : tr("There are two cases for the cell with a small {step} in its corner. First suppose that it were "
                     "safe.",
                     {label});
}

std::string bySharing(const StepOutline& step, Shown shown) {
    const std::string shared =
        trn("The {a} (A) would need a mine in the shaded cells, and the {b} (B) would allow no more.",
            "The {a} (A) would need {n} mines in the shaded cells, and the {b} (B) would allow no more.", step.need,
            {{"a", shown.first}, {"b", shown.second}});
    return common::sentences({shared, !step.findsMines ? "" : tr("A's other cells would be mines."),
                              !step.findsSafeCells ? "" : tr("B's other cells would be safe.")});
}

std::string following(const StepOutline& step, Shown shown) {
    const common::Placeholder number{"number", shown.first};
    switch (step.kind) {
        case StepKind::Satisfied:
            return step.clues == 1
                       ? tr("The {number} would have all its mines, so its other cells would be safe.", {number})
                       : tr("These two numbers would have all their mines, so their other cells would be safe.");
        case StepKind::Filled:
            return step.clues == 1 ? tr("The {number} would need a mine in each cell that it has left.", {number})
                                   : tr("These two numbers would need a mine in each cell that they have left.");
        case StepKind::Shared: return bySharing(step, shown);
        case StepKind::CountMines:
            return step.clues == 0 ? tr("No mine would be left to find, so every other cell would be safe.")
                                   : tr("These numbers would need all the mines that are left, so every cell that they "
                                        "don't count would be safe.");
        default:
            return step.clues == 0
                       ? tr("The mines that are left would fill every other cell.")
                       : tr("The mines that these numbers don't take would fill every cell that they don't count.");
    }
}

std::string failing(const StepOutline& step, Shown shown) {
    const common::Placeholder number{"number", shown.first};
    switch (step.kind) {
        case StepKind::Satisfied: return tr("The {number} would touch too many mines.", {number});
        case StepKind::Filled: return tr("The {number} would have too few cells left for its mines.", {number});
        case StepKind::Shared:
            return trn("The {a} (A) would need a mine in the shaded cells, but the {b} (B) would allow only {allowed}.",
                       "The {a} (A) would need {n} mines in the shaded cells, but the {b} (B) would allow only "
                       "{allowed}.",
                       step.need, {{"a", shown.first}, {"b", shown.second}, {"allowed", step.room}});
        case StepKind::CountMines:
            if (step.clues == 0 || step.room < 0) return tr("That would be more mines than the board has.");
            return trn("These numbers would need {n} more mine, but the board would have only {left} left.",
                       "These numbers would need {n} more mines, but the board would have only {left} left.", step.need,
                       {{"left", step.room}});
        case StepKind::CountSafe:
            if (step.clues == 0) return tr("Too few cells would be left for the mines that are still to find.");
            return tr(
                "These numbers would take only {taken} of the {left} mines that are left, and the other cells "
                "would be too few for the rest.",
                {{"taken", step.need}, {"left", step.room}});
        default: return tr("The computer has tried every way in which the mines could lie, and none would fit.");
    }
}

}  // namespace

std::string conclusionOf(const StepOutline& step) {
    const bool mine = step.findsMines;
    if (step.refutes == 0)
        return mine ? tr("That can't be, so the ringed cell is a mine.")
                    : tr("That can't be, so the ringed cell is safe.");
    const common::Placeholder label{"step", *step.refutes + 1};
    return mine ? tr("That can't be, so the cell with a small {step} in its corner would be a mine.", {label})
                : tr("That can't be, so the cell with a small {step} in its corner would be safe.", {label});
}

std::string sentenceWithoutClues(const StepOutline& step, std::size_t index, bool isAlone) {
    if (isAlone) return byCountAlone(step);
    if (step.kind == StepKind::Suppose) return supposing(step, index);
    return step.refutes ? common::sentences({failing(step, {}), conclusionOf(step)}) : following(step, {});
}

std::string sentenceOf(const BoardProof& proof, std::size_t index, Known truth, const Position& position) {
    const StepOutline step(proof[index]);
    const Shown shown(proof[index], position);
    if (proof.size() == 1) return alone(step, shown, truth);
    if (step.kind == StepKind::Suppose) return supposing(step, index);
    return step.refutes ? common::sentences({failing(step, shown), conclusionOf(step)}) : following(step, shown);
}

}  // namespace mines
