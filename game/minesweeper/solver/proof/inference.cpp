#include "game/minesweeper/solver/proof/inference.hpp"

#include <algorithm>
#include <tuple>

namespace mines {
namespace {

/// What is left of a plain clue.
struct Remainder {
    Remainder(const Clue& clue, std::span<const Known> known) : mines(clue.values[0]) {
        for (const int cell : clue.cells) {
            mines -= known[cell] == Known::Mine ? 1 : 0;
            cells += known[cell] == Known::Nothing ? 1 : 0;
        }
    }

    int mines;
    int cells = 0;
};

std::vector<int> openCellsOf(const Clue& clue, std::span<const Known> known) {
    std::vector<int> cells = clue.cells;
    std::erase_if(cells, [&](int cell) { return known[cell] != Known::Nothing; });
    return cells;
}

/// What is left of any clue, for a count: its `mines` are the fewest that it can need for CountMines, and the most that
/// it can take for CountSafe. So many mines weigh at least as much as its lightest cells, and at most as its heaviest.
Remainder remainderFor(StepKind count, const Clue& clue, std::span<const Known> known) {
    Remainder left(clue, known);
    if (clue.isPlain()) return left;
    std::vector<int> weights;
    for (std::size_t index = 0; index < clue.cells.size(); ++index) {
        if (known[clue.cells[index]] == Known::Nothing) weights.push_back(clue.weightAt(index));
    }
    std::ranges::sort(weights);
    int least = sumOf(clue, known);
    int most = least;
    left.mines = -1;
    for (int mines = 0; mines <= left.cells; ++mines) {
        if (mines > 0) {
            least += weights[mines - 1];
            most += weights[left.cells - mines];
        }
        if (std::ranges::none_of(clue.values, [&](int value) { return value >= least && value <= most; })) continue;
        left.mines = mines;
        if (count == StepKind::CountMines) break;
    }
    return left;
}

std::optional<Inference> inferByWeighing(const ClueSet& set, std::span<const int> clues, std::span<const Known> known) {
    std::vector<const Clue*> chosen;
    for (const int clue : clues) chosen.push_back(&set.clues[clue]);
    auto [contradiction, mines, safe] = entailedBy(chosen, known);
    if (!contradiction && mines.empty() && safe.empty()) return std::nullopt;
    return Inference{{.kind = StepKind::Weighed,
                      .clues = {clues.begin(), clues.end()},
                      .mines = std::move(mines),
                      .safe = std::move(safe)},
                     contradiction};
}

std::optional<Inference> inferFromOne(const ClueSet& set, int index, std::span<const Known> known) {
    const Clue& clue = set.clues[index];
    if (!clue.isPlain()) return inferByWeighing(set, {&index, 1}, known);
    const auto [mines, cells] = Remainder(clue, known);
    if (mines < 0 || mines > cells)
        return Inference{{mines < 0 ? StepKind::Satisfied : StepKind::Filled, {index}}, true};
    if (cells == 0 || (mines > 0 && mines < cells)) return std::nullopt;
    Inference found{{mines == 0 ? StepKind::Satisfied : StepKind::Filled, {index}}};
    (mines == 0 ? found.step.safe : found.step.mines) = openCellsOf(clue, known);
    return found;
}

std::optional<Inference> inferFromShared(const ClueSet& set, int first, int second, std::span<const Known> known) {
    const auto isIn = [&](int clue) {
        return [&cells = set.clues[clue].cells](int cell) { return std::ranges::count(cells, cell) > 0; };
    };
    const auto isShared = [&](int cell) { return known[cell] == Known::Nothing && isIn(second)(cell); };
    const int shared = static_cast<int>(std::ranges::count_if(set.clues[first].cells, isShared));
    const Remainder needing(set.clues[first], known);
    const Remainder allowing(set.clues[second], known);
    const int need = needing.mines - (needing.cells - shared);
    const bool areAlike = needing.cells == shared && allowing.cells == shared && need == allowing.mines;
    if (shared == 0 || need < allowing.mines || areAlike) return std::nullopt;

    Inference found{{.kind = StepKind::Shared, .clues = {first, second}, .need = need, .room = allowing.mines},
                    need > allowing.mines};
    for (const int cell : openCellsOf(set.clues[first], known))
        (isShared(cell) ? found.step.shared : found.step.mines).push_back(cell);
    found.step.safe = openCellsOf(set.clues[second], known);
    std::erase_if(found.step.safe, isIn(first));
    return found;
}

struct Candidate {
    int clue = 0;
    int worth = 0;
    std::uint64_t overlaps = 0;  ///< bit n: it shares a cell with the candidate that comes n places later
};

std::vector<Candidate> candidatesToCount(const ClueSet& set, StepKind count, std::span<const Known> known,
                                         std::optional<int> avoided) {
    constexpr std::size_t kReach = 64;
    std::vector<Candidate> candidates;
    std::vector<std::vector<std::size_t>> candidatesOfCell(known.size());
    for (int index = 0; index < std::ssize(set.clues); ++index) {
        const Clue& clue = set.clues[index];
        if (index == set.totalAsClue || std::ranges::count(clue.cells, avoided) > 0) continue;
        const auto [mines, cells] = remainderFor(count, clue, known);
        const int worth = count == StepKind::CountMines ? mines : cells - mines;
        const std::size_t place = candidates.size();
        const auto hasFarRival = [&](int cell) {
            return !candidatesOfCell[cell].empty() && place - candidatesOfCell[cell][0] >= kReach;
        };
        if (worth <= 0 || std::ranges::any_of(clue.cells, hasFarRival)) continue;
        for (const int cell : clue.cells) {
            if (known[cell] != Known::Nothing) continue;
            for (const std::size_t rival : candidatesOfCell[cell])
                candidates[rival].overlaps |= std::uint64_t{1} << (place - rival);
            candidatesOfCell[cell].push_back(place);
        }
        candidates.push_back({index, worth});
    }
    return candidates;
}

}  // namespace

std::optional<Inference> inferFromClues(const ClueSet& set, std::span<const int> clues, std::span<const Known> known) {
    if (clues.size() == 1) return inferFromOne(set, clues[0], known);
    if (inferFromOne(set, clues[0], known) || inferFromOne(set, clues[1], known)) return std::nullopt;
    if (!set.clues[clues[0]].isPlain() || !set.clues[clues[1]].isPlain()) return inferByWeighing(set, clues, known);
    auto found = inferFromShared(set, clues[0], clues[1], known);
    return found ? found : inferFromShared(set, clues[1], clues[0], known);
}

std::optional<Inference> inferByCount(const ClueSet& set, StepKind count, std::span<const int> clues,
                                      std::span<const Known> known) {
    Inference found{{.kind = count, .clues = {clues.begin(), clues.end()}, .usesTotal = true}};
    ProofStep<int>& step = found.step;
    step.room = *set.total - static_cast<int>(std::ranges::count(known, Known::Mine));
    std::vector<bool> counted(known.size());
    for (const int clue : clues) {
        const Remainder left = remainderFor(count, set.clues[clue], known);
        if (left.mines < 0 || left.mines > left.cells) return std::nullopt;
        step.need += left.mines;
        for (const int cell : set.clues[clue].cells) {
            if (counted[cell]) return std::nullopt;
            counted[cell] = known[cell] == Known::Nothing;
        }
    }
    std::vector<int> others;
    for (int cell = 0; cell < set.cellCount; ++cell) {
        if (known[cell] == Known::Nothing && !counted[cell]) others.push_back(cell);
    }
    const int forOthers = step.room - step.need;
    const int slack = count == StepKind::CountMines ? forOthers : static_cast<int>(others.size()) - forOthers;
    found.contradiction = slack < 0;
    if (slack > 0 || (slack == 0 && others.empty())) return std::nullopt;
    (count == StepKind::CountMines ? step.safe : step.mines) = std::move(others);
    return found;
}

/// It goes through the clues in order, and takes each or leaves it. Two packings that rule out the same later clues
/// have the same future, so only the better is kept. Along a frontier that leaves only a few.
std::vector<int> bestCluesToCount(const ClueSet& set, StepKind count, std::span<const Known> known,
                                  std::optional<int> avoided) {
    constexpr std::size_t kMostPackings = 48;
    struct Packing {
        std::uint64_t ruledOut = 0;  ///< from the next candidate on
        int worth = 0;
        int lastTaken = -1;  ///< in `taken`
    };
    struct Taken {
        int clue = 0;
        int before = -1;
    };
    std::vector<Taken> taken;
    std::vector<Packing> packings(1);
    for (const Candidate& candidate : candidatesToCount(set, count, known, avoided)) {
        for (std::size_t index = packings.size(); index-- > 0;) {
            const Packing packing = packings[index];
            if ((packing.ruledOut & 1) != 0) continue;
            packings.push_back({packing.ruledOut | candidate.overlaps, packing.worth + candidate.worth,
                                static_cast<int>(taken.size())});
            taken.push_back({candidate.clue, packing.lastTaken});
        }
        for (Packing& packing : packings) packing.ruledOut >>= 1;
        std::ranges::sort(packings, {},
                          [](Packing each) { return std::tuple(each.ruledOut, -each.worth, each.lastTaken); });
        const auto ruleOutAlike = [](const Packing& a, const Packing& b) { return a.ruledOut == b.ruledOut; };
        packings.erase(std::unique(packings.begin(), packings.end(), ruleOutAlike), packings.end());
        if (packings.size() <= kMostPackings) continue;
        std::ranges::sort(packings, {}, [](Packing each) { return std::pair(-each.worth, each.ruledOut); });
        packings.resize(kMostPackings);
    }
    std::vector<int> clues;
    for (int at = packings[0].lastTaken; at >= 0; at = taken[at].before) clues.push_back(taken[at].clue);
    std::ranges::reverse(clues);
    return clues;
}

}  // namespace mines
