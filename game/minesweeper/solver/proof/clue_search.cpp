#include "game/minesweeper/solver/proof/clue_search.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

#include "engine/core/random.hpp"

namespace mines {

inline int ClueSearch::Tally::distanceFrom(int value) const {
    if (!hasGaps) return std::max({lowest - value, value - highest, 0});
    int distance = std::numeric_limits<int>::max();
    for (const int allowed : clue->values) distance = std::min(distance, std::abs(allowed - value));
    return distance;
}

std::pair<int, int> ClueSearch::Tally::room() const {
    if (!hasGaps) return {highest - least, most - lowest};
    std::pair found{-1, -1};
    for (const int value : clue->values) {
        if (value >= least && value <= most)
            found = {std::max(found.first, value - least), std::max(found.second, most - value)};
    }
    return found;
}

ClueSearch::ClueSearch(std::span<const Clue* const> clues, std::span<const Known> guess)
    : guess_(guess.begin(), guess.end()),
      firstClueLink_(guess.size() + 1),
      keys_(guess.size()),
      states_(guess.size()),
      causes_(guess.size()) {
    tallies_.reserve(clues.size());
    firstCellLink_.push_back(0);
    for (const Clue* clue : clues) {
        Tally tally{.clue = clue, .freeCells = static_cast<int>(clue->cells.size()), .hasRun = clue->run != Run::Any};
        for (std::size_t index = 0; index < clue->cells.size(); ++index) {
            const int cell = clue->cells[index];
            const int weight = clue->weightAt(index);
            if (guess[cell] == Known::Mine) tally.sum += weight;
            (weight > 0 ? tally.most : tally.least) += weight;
            tally.heaviest = std::max(tally.heaviest, std::abs(weight));
            cellLinks_.push_back({cell, guess[cell] == Known::Mine ? -weight : weight});
            ++firstClueLink_[cell];
        }
        tally.lowest = std::ranges::min(clue->values);
        tally.highest = std::ranges::max(clue->values);
        tally.hasGaps = tally.highest - tally.lowest >= std::ssize(clue->values);
        tallies_.push_back(tally);
        firstCellLink_.push_back(static_cast<int>(cellLinks_.size()));
    }
    std::partial_sum(firstClueLink_.begin(), firstClueLink_.end(), firstClueLink_.begin());
    clueLinks_.resize(cellLinks_.size());
    for (int clue = 0; clue < std::ssize(clues); ++clue) {
        for (const auto [cell, change] : cellsOf(clue)) clueLinks_[--firstClueLink_[cell]] = {clue, change};
        if (isBroken(clue)) brokenByGuess_.push_back(clue);
    }
    work_ = 4 * std::ssize(cellLinks_);
}

std::span<const ClueSearch::Link> ClueSearch::cellsOf(int clue) const {
    return {cellLinks_.data() + firstCellLink_[clue], cellLinks_.data() + firstCellLink_[clue + 1]};
}

std::span<const ClueSearch::Link> ClueSearch::cluesOf(int cell) const {
    return {clueLinks_.data() + firstClueLink_[cell], clueLinks_.data() + firstClueLink_[cell + 1]};
}

void ClueSearch::heed(int clue, Heed heed) {
    Tally& tally = tallies_[clue];
    if ((tally.heed == Heed::Required) != (heed == Heed::Required)) {
        const std::uint64_t key = engine::scramble(clue + 1);
        const bool areAlike = !tally.hasRun && tally.clue->weights.empty();
        for (const auto [cell, change] : cellsOf(clue)) {
            const int weight = guess_[cell] == Known::Mine ? -change : change;
            keys_[cell] ^= areAlike ? key : engine::scramble(key + (tally.hasRun ? cell : weight));
        }
        work_ += std::ssize(cellsOf(clue)) / 2;
    }
    tally.heed = heed;
}

void ClueSearch::setFixed(int cell, bool isFixed) {
    if (isFixed == this->isFixed(cell)) return;
    count(cell, State::Kept, isFixed ? 1 : -1);
    states_[cell] = isFixed ? State::Kept : State::Free;
    causes_[cell] = 0;
}

std::vector<int> ClueSearch::heldBy(int clue) const {
    const Tally& tally = tallies_[clue];
    std::vector<int> held;
    if (tally.freeCells == 0) return held;
    const auto [up, down] = tally.room();
    if (std::min(up, down) >= tally.heaviest) return held;
    for (const auto [cell, change] : cellsOf(clue)) {
        if (states_[cell] == State::Free && (change > up || -change > down)) held.push_back(cell);
    }
    return held;
}

std::vector<Known> ClueSearch::cellsInOrder(int clue, bool guessesFreeCells) const {
    std::vector<Known> cells;
    cells.reserve(cellsOf(clue).size());
    for (const auto [cell, change] : cellsOf(clue)) {
        const Known known = states_[cell] == State::Changed ? oppositeOf(guess_[cell]) : guess_[cell];
        cells.push_back(states_[cell] != State::Free || guessesFreeCells ? known : Known::Nothing);
    }
    return cells;
}

bool ClueSearch::isBroken(int clue) const {
    const Tally& tally = tallies_[clue];
    if (tally.distanceFrom(tally.sum) > 0) return true;
    if (!tally.hasRun) return false;
    std::vector<Known> cells = cellsInOrder(clue, true);
    return !narrowByRun(*tally.clue, cells);
}

ClueSearch::Choices ClueSearch::causesIn(int clue) const {
    Choices causes = 0;
    for (const Link link : cellsOf(clue)) causes |= causes_[link.to];
    return causes;
}

/// Enters a cell's state in its clues' tallies, or with a `sign` of −1 takes it out.
void ClueSearch::count(int cell, State state, int sign) {
    for (const auto [clue, change] : cluesOf(cell)) {
        Tally& tally = tallies_[clue];
        tally.freeCells -= sign;
        if (state == State::Kept) {
            tally.most -= sign * std::max(change, 0);
            tally.least -= sign * std::min(change, 0);
        } else {
            tally.least += sign * std::max(change, 0);
            tally.most += sign * std::min(change, 0);
            tally.sum += sign * change;
        }
    }
    work_ += 2 + std::ssize(cluesOf(cell));
}

void ClueSearch::decide(int cell, State state, Choices causes) {
    states_[cell] = state;
    causes_[cell] = causes;
    decided_.push_back(cell);
    count(cell, state, 1);
    for (const Link link : cluesOf(cell)) {
        Tally& tally = tallies_[link.to];
        if (tally.heed != Heed::Required) continue;
        if (state == State::Changed && (tally.hasRun || tally.distanceFrom(tally.sum) > 0))
            suspects_.push_back(link.to);
        if (!tally.isQueued) queue_.push_back(link.to);
        tally.isQueued = true;
    }
}

/// `clue` is any required one of the cell's.
void ClueSearch::keepTwins(int cell, int clue, bool like, Choices causes) {
    for (const Link link : cellsOf(clue)) {
        const int other = link.to;
        if (keys_[other] == keys_[cell] && states_[other] == State::Free && (guess_[other] == guess_[cell]) == like)
            decide(other, State::Kept, causes);
    }
    work_ += std::ssize(cellsOf(clue));
}

void ClueSearch::undoTo(std::size_t decided, std::size_t suspects) {
    for (; decided_.size() > decided; decided_.pop_back()) {
        const int cell = decided_.back();
        count(cell, states_[cell], -1);
        states_[cell] = State::Free;
        causes_[cell] = 0;
    }
    suspects_.resize(suspects);
}

bool ClueSearch::narrowRun(int clue) {
    std::vector<Known> cells = cellsInOrder(clue, false);
    work_ += 16 * std::ssize(cells);
    if (!narrowByRun(*tallies_[clue].clue, cells)) return false;
    const Choices causes = causesIn(clue);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const int cell = cellsOf(clue)[index].to;
        if (states_[cell] == State::Free && cells[index] != Known::Nothing)
            decide(cell, cells[index] == guess_[cell] ? State::Kept : State::Changed, causes);
    }
    return true;
}

/// Decides the cells that have no room to go one way. False if the clue can't be met.
bool ClueSearch::narrow(int clue) {
    const Tally& tally = tallies_[clue];
    const auto [up, down] = tally.room();
    if (up < 0 || down < 0) return false;
    if (tally.hasRun && !narrowRun(clue)) return false;
    if (tally.freeCells == 0 || std::min(up, down) >= tally.heaviest) return true;
    const Choices causes = causesIn(clue);
    for (const auto [cell, change] : cellsOf(clue)) {
        if (states_[cell] != State::Free) continue;
        if (change > up || -change > down) {
            decide(cell, State::Kept, causes);
        } else if (change > down || -change > up) {
            decide(cell, State::Changed, causes);
        }
    }
    work_ += std::ssize(cellsOf(clue));
    return true;
}

/// The causes of a dead end, if it meets one.
std::optional<ClueSearch::Choices> ClueSearch::propagate() {
    std::optional<Choices> deadEnd;
    std::size_t next = 0;
    while (next < queue_.size()) {  // which grows
        const int clue = queue_[next++];
        tallies_[clue].isQueued = false;
        if (deadEnd || narrow(clue)) continue;
        deadEnd = causesIn(clue);
        if (tallies_[clue].deadEnds++ == 0) blamed_.push_back(clue);
    }
    work_ += 2 * std::ssize(queue_);
    queue_.clear();
    return deadEnd;
}

/// The broken one with the fewest free cells for its dead ends so far.
std::optional<int> ClueSearch::clueToMend() {
    const auto isTighter = [](const Tally& a, const Tally& b) {
        return std::int64_t{a.freeCells} * (b.deadEnds + 1) < std::int64_t{b.freeCells} * (a.deadEnds + 1);
    };
    std::optional<int> best;
    for (const int clue : suspects_) {
        if ((!best || isTighter(tallies_[clue], tallies_[*best])) && isBroken(clue)) best = clue;
    }
    work_ += std::ssize(suspects_);
    return best;
}

/// The one whose change brings the clues nearest to their values. In a long clue, the first that harms none will do.
std::optional<int> ClueSearch::cellToChange(int clue) {
    constexpr std::array kCostOfHeed{0, 2, 3};
    constexpr int kCostOfOwn = 64;
    constexpr int kLong = 20;
    const std::span<const Link> cells = cellsOf(clue);
    const std::size_t first = decided_.empty() ? 0 : decided_.back() % cells.size();
    std::optional<int> best;
    int leastCost = std::numeric_limits<int>::max();
    for (std::size_t index = first; index < first + cells.size(); ++index) {
        const int cell = cells[index < cells.size() ? index : index - cells.size()].to;
        if (states_[cell] != State::Free) continue;
        int cost = 0;
        for (const auto [other, change] : cluesOf(cell)) {
            const Tally& tally = tallies_[other];
            if (tally.heed == Heed::Ignored) continue;
            const int harm = std::clamp(tally.distanceFrom(tally.sum + change) - tally.distanceFrom(tally.sum), -1, 1);
            cost += harm * (other == clue ? kCostOfOwn : kCostOfHeed[static_cast<int>(tally.heed)]);
        }
        work_ += 2 * std::ssize(cluesOf(cell));
        if (cost < leastCost) best = cell;
        leastCost = std::min(leastCost, cost);
        if (tallies_[clue].freeCells > kLong && cost <= -kCostOfOwn) break;
    }
    return best;
}

/// Nothing if it finds an arrangement, which it leaves in place. Otherwise the choices that rule all out.
std::optional<ClueSearch::Choices> ClueSearch::deadEndAt(int depth) {
    constexpr int kLastBit = std::numeric_limits<Choices>::digits - 1;
    if (const auto causes = propagate()) {
        --deadEndsLeft_;
        return causes;
    }
    const auto clue = clueToMend();
    if (!clue) return std::nullopt;
    const auto cell = tallies_[*clue].freeCells > 0 ? cellToChange(*clue) : std::nullopt;
    if (!cell) return causesIn(*clue);

    const Choices choice = Choices{1} << std::min(depth, kLastBit);
    const std::size_t decided = decided_.size();
    const std::size_t suspects = suspects_.size();
    Choices allCauses = 0;
    for (const State state : {State::Changed, State::Kept}) {
        decide(*cell, state, choice);
        if (state == State::Kept || clueToMend()) keepTwins(*cell, *clue, state == State::Kept, choice);
        const auto causes = deadEndAt(depth + 1);
        if (!causes) return std::nullopt;
        undoTo(decided, suspects);
        if ((*causes & choice) == 0 || deadEndsLeft_ < 0) return causes;
        allCauses |= *causes;
    }
    return depth < kLastBit ? allCauses & ~choice : allCauses;
}

void ClueSearch::noteWhatWasFound() {
    changes_.clear();
    broken_.clear();
    for (const int cell : decided_) {
        if (states_[cell] != State::Changed) continue;
        changes_.push_back(cell);
        for (const Link link : cluesOf(cell)) {
            Tally& tally = tallies_[link.to];
            if (tally.heed == Heed::Required || tally.isQueued || !isBroken(link.to)) continue;
            tally.isQueued = true;
            broken_.push_back(link.to);
        }
    }
    for (const int clue : broken_) tallies_[clue].isQueued = false;
}

void ClueSearch::adoptChanges() {
    for (const int cell : changes_) {
        guess_[cell] = oppositeOf(guess_[cell]);
        for (int link = firstClueLink_[cell]; link < firstClueLink_[cell + 1]; ++link) {
            tallies_[clueLinks_[link].to].sum += clueLinks_[link].change;
            clueLinks_[link].change *= -1;
        }
    }
    brokenByGuess_.clear();
    for (int clue = 0; clue < std::ssize(tallies_); ++clue) {
        const Clue& whole = *tallies_[clue].clue;
        for (std::size_t index = 0; index < whole.cells.size(); ++index) {
            Link& link = cellLinks_[firstCellLink_[clue] + index];
            link.change = guess_[link.to] == Known::Mine ? -whole.weightAt(index) : whole.weightAt(index);
        }
        if (isBroken(clue)) brokenByGuess_.push_back(clue);
    }
    work_ += std::ssize(cellLinks_);
}

/// It starts again after ever more dead ends, by when it knows better which clues to mend first.
ClueSearch::Outcome ClueSearch::find(std::optional<int> changed, int mostDeadEnds) {
    constexpr int kFirstTry = 48;
    Outcome outcome = Outcome::TooHard;
    for (int allowed = kFirstTry; outcome == Outcome::TooHard && mostDeadEnds > 0; allowed *= 3) {
        deadEndsLeft_ = mostDeadEnds < 2 * allowed ? mostDeadEnds : allowed;
        mostDeadEnds -= deadEndsLeft_;
        for (const int clue : brokenByGuess_) {
            if (tallies_[clue].heed != Heed::Required) continue;
            suspects_.push_back(clue);
            queue_.push_back(clue);
        }
        if (changed) decide(*changed, State::Changed, 0);
        if (!deadEndAt(0)) {
            outcome = Outcome::Found;
            noteWhatWasFound();
        } else if (deadEndsLeft_ >= 0) {
            outcome = Outcome::Impossible;
        }
        undoTo(0, 0);
    }
    for (const int clue : blamed_) tallies_[clue].deadEnds = 0;
    blamed_.clear();
    return outcome;
}

}  // namespace mines
