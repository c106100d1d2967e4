#include "game/minesweeper/puzzle/making/open_field.hpp"

#include <algorithm>

namespace mines::puzzles {
namespace {

/// Moves the mines of a draft until it can be solved, and meets the aim.
///
/// It plays the draft, changes one cell where play got stuck, and keeps the change unless play then gets less far. The
/// longer it is stuck, the more of a setback it accepts. A step of the wanted depth counts for as much as all the
/// cells, so once there is one it is seldom given up.
class MineMover {
public:
    MineMover(Puzzle& draft, std::vector<int> safe, const Aim& aim, engine::Random& random, Effort& effort)
        : draft_(draft), safe_(std::move(safe)), aim_(aim), random_(random), effort_(effort), lies_(random.next()) {}

    bool run(const Settled& mines) {
        constexpr int kMostInVain = 100;
        constexpr int kMostInVainOnceSolved = 20;
        usualMines_ = std::ranges::count(mines, Known::Mine);
        Trial now = play(mines);
        int record = now.merit;
        int inVain = 0;
        while (++inVain <= (now.isSolved ? kMostInVainOnceSolved : kMostInVain) && !now.meetsAim &&
               !effort_.isSpent()) {
            const auto next = moved(now);
            if (!next) continue;
            Trial trial = play(*next);
            if (trial.merit > record) inVain = 0;
            record = std::max(record, trial.merit);
            if (trial.merit + (now.isSolved ? 0 : inVain) >= now.merit) now = std::move(trial);
        }
        layMines(draft_, now.mines, lies_);
        return now.isSolved;
    }

private:
    struct Trial {
        Settled mines;
        bool isSolved = false;
        bool meetsAim = false;
        int merit = 0;
        std::vector<int> stuckCells;  ///< those left, once for each number that shows and counts them
    };

    Trial play(const Settled& mines) {
        const int count = static_cast<int>(mines.size());
        layMines(draft_, mines, lies_);
        Solving solving(draft_, mines, {kDeadEndsOfAFairStep, effort_.left});
        for (int cell = 0; cell < count; ++cell) solving.setWithheld(cell, mines[cell] == Known::Mine);
        solving.startFrom(settledAtStart(draft_));
        const Course course = takeEasiestSteps(solving, aim_.mostDepth);
        const StepFinder& finder = solving.finder();
        effort_.left -= finder.work();

        const bool isSolved = solving.cellsLeft() == 0;
        Trial trial{mines, isSolved, isSolved && aim_.isMetBy(course)};
        trial.merit = (course.leastDepth >= aim_.leastDepth ? 2 * count : 0) + std::min(course.work, aim_.work) -
                      2 * solving.cellsLeft() - (isSolved ? 0 : aim_.work);
        for (int clue = 0; clue < count && !isSolved; ++clue) {
            if (!finder.shows(clue)) continue;
            std::ranges::copy_if(draft_.clues[clue].clue.cells, std::back_inserter(trial.stuckCells),
                                 [&](int cell) { return !finder.isSettled(cell); });
        }
        for (int cell = 0; cell < count && !isSolved && trial.stuckCells.empty(); ++cell) {
            if (!finder.isSettled(cell)) trial.stuckCells = draft_.clues[cell].clue.cells;  // walled in by mines
        }
        return trial;
    }

    int anyOf(const std::vector<int>& cells) { return cells[random_.below(static_cast<int>(cells.size()))]; }

    /// With one cell changed, and whatever else the laws then ask for.
    std::optional<Settled> moved(const Trial& from) {
        int cell =
            from.stuckCells.empty() ? random_.below(static_cast<int>(from.mines.size())) : anyOf(from.stuckCells);
        // Now and then a cell nearby, which changes a number that shows or would be next to show.
        if (random_.below(3) == 0) cell = anyOf(draft_.clues[cell].clue.cells);
        ClueSearch search = searchOfLaws(draft_, from.mines);
        for (const int safe : safe_) search.setFixed(safe, true);
        const bool isFound =
            !search.isFixed(cell) && search.find(cell, kDeadEndsOfAFairStep) == ClueSearch::Outcome::Found;
        effort_.left -= search.work();
        if (!isFound) return std::nullopt;
        search.adoptChanges();
        const auto drift = std::abs(std::ranges::count(search.guess(), Known::Mine) - usualMines_);
        return drift <= usualMines_ / 5 + 1 ? std::optional(search.guess()) : std::nullopt;
    }

    Puzzle& draft_;
    std::vector<int> safe_;
    const Aim& aim_;
    engine::Random& random_;
    Effort& effort_;
    std::uint64_t lies_;
    std::int64_t usualMines_ = 0;
};

}  // namespace

std::optional<Puzzle> openFieldOn(const Tiling& tiling, const RuleSet& rules, const Aim& aim, engine::Random& random,
                                  Effort& effort) {
    Puzzle draft = draftOn(tiling, rules, aim.minePercent, random);
    const int count = static_cast<int>(draft.cells.size());
    effort.left -= kWorkOfDraftingACell * count;
    const int start = random.below(count);
    std::vector<int> safe = draft.clues[start].clue.cells;
    // Such a law allows no patch without a mine, so there can be no zero.
    const bool hasZero = !rules.contains(Rule::Blocks) || rules.contains(Rule::Cross) || rules.contains(Rule::Knight);
    if (!hasZero) std::erase_if(safe, [&](int) { return random.below(2) == 0; });
    safe.push_back(start);
    const bool zeroTellsAll = hasZero && !rules.contains(Rule::Liar) && !rules.contains(Rule::Difference);
    for (const int cell : safe) draft.cells[cell].showsAtStart = cell == start || !zeroTellsAll;

    const auto mines = drawMines(draft, aim.minePercent, safe, random);
    if (!mines || !MineMover(draft, safe, aim, random, effort).run(*mines)) return std::nullopt;
    std::erase_if(draft.clues,
                  [&](const PuzzleClue& clue) { return clue.shownBy && draft.cells[*clue.shownBy].isMine; });
    return draft;
}

}  // namespace mines::puzzles
