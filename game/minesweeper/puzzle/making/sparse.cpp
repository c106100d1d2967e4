#include "game/minesweeper/puzzle/making/sparse.hpp"

#include <algorithm>

#include "game/minesweeper/puzzle/arrangement.hpp"

namespace mines::puzzles {
namespace {

/// Takes from a draft all that it can be solved without. The mines stay, so one solver serves throughout.
///
/// It keeps one way through the puzzle, as a list of steps. Settling a cell never spoils a step, so a step still holds
/// wherever its own clues show and the cells of all earlier steps are settled. To try without a clue, it therefore
/// replays the list, and searches only at a step that used the clue, and only until that step's cells are settled in
/// some other way. An open cell is like a first step that can no longer be taken.
class Thinner {
public:
    Thinner(const Puzzle& draft, int depth)
        : draft_(draft), solving_(draft, solutionOf(draft), {}), start_(draft.cells.size()), depth_(depth) {
        for (int cell = 0; cell < std::ssize(draft.cells); ++cell) solving_.setWithheld(cell, draft.cells[cell].isMine);
    }

    /// Opens the next of these safe cells wherever it is stuck.
    bool openEnough(const std::vector<int>& cells) {
        auto next = cells.begin();
        while (solving_.cellsLeft() > 0) {
            if (takeStep(way_)) continue;
            next = std::find_if(next, cells.end(), [&](int cell) { return !solving_.finder().isSettled(cell); });
            if (next == cells.end()) return false;
            start_[*next] = Known::Safe;
            solving_.take({.cells = {*next}});
        }
        return true;
    }

    void tryCovering(int cell) {
        if (start_[cell] == Known::Nothing) return;
        start_[cell] = Known::Nothing;
        if (!mendsWay({cell})) start_[cell] = Known::Safe;
    }

    void tryWithholding(int clue) {
        solving_.setWithheld(clue, true);
        const auto usesIt = [&](const Solving::Step& step) { return std::ranges::count(step.clues, clue) > 0; };
        if (std::ranges::any_of(way_, usesIt) && !mendsWay({})) solving_.setWithheld(clue, false);
    }

    Puzzle puzzle() const {
        Puzzle puzzle = draft_;
        puzzle.clues.clear();
        for (int clue = 0; clue < std::ssize(draft_.clues); ++clue) {
            if (!solving_.isWithheld(clue)) puzzle.clues.push_back(draft_.clues[clue]);
        }
        for (std::size_t cell = 0; cell < start_.size(); ++cell)
            puzzle.cells[cell].showsAtStart = start_[cell] != Known::Nothing;
        return puzzle;
    }

    std::int64_t work() { return solving_.finder().work(); }

private:
    using Way = std::vector<Solving::Step>;

    bool takeStep(Way& way) {
        constexpr std::int64_t kWorkOfAStep = 500'000;  // a step that takes more is seldom there
        solving_.finder().setLimits({kDeadEndsOfAFairStep, work() + kWorkOfAStep});
        auto step = solving_.finder().easiestStep(depth_);
        if (!step) return false;
        solving_.take(*step);
        way.push_back(std::move(*step));
        return true;
    }

    bool areSettled(const std::vector<int>& cells) {
        return std::ranges::all_of(cells, [&](int cell) { return solving_.finder().isSettled(cell); });
    }

    bool reaches(const std::vector<int>& cells, Way& way) {
        while (!areSettled(cells)) {
            if (!takeStep(way)) return false;
        }
        return true;
    }

    bool mendsWay(const std::vector<int>& covered) {
        solving_.startFrom(start_);
        Way way;
        if (!reaches(covered, way)) return false;
        for (const Solving::Step& step : way_) {
            if (areSettled(step.cells)) continue;
            if (std::ranges::all_of(step.clues, [&](int clue) { return solving_.finder().shows(clue); })) {
                solving_.take(step);
                way.push_back(step);
            } else if (!reaches(step.cells, way)) {
                return false;
            }
        }
        way_ = std::move(way);
        return true;
    }

    const Puzzle& draft_;
    Solving solving_;
    Settled start_;
    int depth_;
    Way way_;
};

}  // namespace

std::optional<Puzzle> sparsePuzzleOn(const Tiling& tiling, const RuleSet& rules, const Aim& aim, engine::Random& random,
                                     Effort& effort) {
    Puzzle draft = draftOn(tiling, rules, aim.minePercent, random);
    const int count = static_cast<int>(draft.cells.size());
    effort.left -= kWorkOfDraftingACell * count;
    const auto mines = drawMines(draft, aim.minePercent, {}, random);
    if (!mines) return std::nullopt;
    layMines(draft, *mines, random.next());

    std::vector<int> safe;
    std::vector<int> lines;
    for (int clue = 0; clue < std::ssize(draft.clues); ++clue) {
        if (clue < count && !draft.cells[clue].isMine) safe.push_back(clue);
        if (draft.clues[clue].kind == ClueKind::Line) lines.push_back(clue);
    }
    shuffle(safe, random);
    shuffle(lines, random);
    Thinner thinner(draft, aim.mostDepth);
    // A third of the lines are never given, and the rest go last, so that neither they nor the numbers do all the work.
    for (const std::size_t kept = lines.size() - lines.size() / 3; lines.size() > kept; lines.pop_back())
        thinner.tryWithholding(lines.back());
    const bool isSolved = thinner.openEnough(safe);
    if (isSolved) {
        for (const int cell : safe) thinner.tryCovering(cell);
        shuffle(safe, random);
        for (const int number : safe) thinner.tryWithholding(number);
        for (const int line : lines) thinner.tryWithholding(line);
    }
    effort.left -= thinner.work();
    if (!isSolved) return std::nullopt;
    return thinner.puzzle();
}

}  // namespace mines::puzzles
