#include "game/minesweeper/solver/proof/step_finder.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "engine/core/lists.hpp"

namespace mines {

StepFinder::StepFinder(std::span<const Clue* const> clues, int firstLaw, std::span<const Known> solution, Limits limits)
    : search_(clues, solution),
      limits_(limits),
      firstLaw_(firstLaw),
      shows_(clues.size()),
      standings_(solution.size()),
      rivalsOf_(solution.size()),
      placeInMet_(clues.size(), -1) {
    for (int law = firstLaw; law < std::ssize(clues); ++law) search_.heed(law, Heed::Required);
}

void StepFinder::setSettled(int cell, bool isSettled) {
    areStandingsStale_ = areStandingsStale_ || !isSettled;
    search_.setFixed(cell, isSettled);
}

void StepFinder::setShowing(int clue, bool shows) {
    areStandingsStale_ = areStandingsStale_ || !shows;
    shows_[clue] = shows ? 1 : 0;
    search_.heed(clue, shows ? Heed::Preferred : Heed::Ignored);
}

std::span<const int> StepFinder::brokenBy(const Rival& rival) const {
    return {numbers_.data() + rival.brokenClues, numbers_.data() + rival.end};
}

bool StepFinder::stands(const Rival& rival) const {
    for (int place = rival.cells; place < rival.brokenClues; ++place) {
        if (isSettled(numbers_[place])) return false;
    }
    return true;
}

bool StepFinder::hasUnbrokenRival(int cell) {
    std::vector<Rival>& rivals = rivalsOf_[cell];
    for (auto index = std::ssize(rivals) - 1; index >= 0; --index) {
        work_ += 3;
        const Rival rival = rivals[index];
        if (std::ranges::any_of(brokenBy(rival), [&](int clue) { return shows(clue); }) || !stands(rival)) continue;
        std::swap(rivals[index], rivals.back());
        return true;
    }
    return false;
}

/// The one that the search has just found.
StepFinder::Rival StepFinder::keepRival() {
    constexpr int kMostForACell = 48;
    const auto append = [&](const std::vector<int>& numbers) {
        engine::append(numbers_, numbers);
        return static_cast<int>(numbers_.size());
    };
    const Rival rival{static_cast<int>(numbers_.size()), append(search_.changes()), append(search_.broken())};
    for (const int cell : search_.changes()) {
        std::vector<Rival>& rivals = rivalsOf_[cell];
        if (rivals.size() == kMostForACell) rivals.erase(rivals.begin(), rivals.begin() + kMostForACell / 3);
        rivals.push_back(rival);
    }
    work_ += 32 + 4 * (rival.end - rival.cells);
    return rival;
}

void StepFinder::heedAll(std::span<const int> clues, Heed heed) {
    for (const int clue : clues) search_.heed(clue, heed);
}

std::optional<StepFinder::Step> StepFinder::obviousStep() {
    const int count = static_cast<int>(shows_.size());
    for (int tried = 0; tried < count; ++tried) {
        const int clue = nextObvious_;
        nextObvious_ = clue + 1 < count ? clue + 1 : 0;
        work_ += 1;
        if (clue < firstLaw_ && !shows(clue)) continue;
        std::vector<int> cells = search_.heldBy(clue);
        if (!cells.empty()) return Step{clue < firstLaw_ ? std::vector{clue} : std::vector<int>{}, std::move(cells)};
    }
    return std::nullopt;
}

StepFinder::Candidates StepFinder::candidates() {
    if (areStandingsStale_) std::ranges::fill(standings_, Standing::Unasked);
    areStandingsStale_ = false;
    std::vector<int> showing;
    for (int clue = 0; clue < firstLaw_; ++clue) {
        if (shows(clue)) showing.push_back(clue);
    }
    heedAll(showing, Heed::Required);
    Candidates found;
    for (int cell = 0; cell < std::ssize(standings_); ++cell) {
        if (isSettled(cell)) continue;
        if (standings_[cell] != Standing::Proved) {
            if (hasUnbrokenRival(cell)) continue;
            const auto outcome = isOutOfWork() ? ClueSearch::Outcome::TooHard : search_.find(cell, limits_.deadEnds);
            if (outcome == ClueSearch::Outcome::Found) {
                keepRival();
                continue;
            }
            standings_[cell] = outcome == ClueSearch::Outcome::Impossible ? Standing::Proved : Standing::TooHard;
        }
        found.cells.push_back(cell);
        if (standings_[cell] != Standing::Proved) continue;
        found.proved.push_back(cell);
        search_.setFixed(cell, true);  // for now, to shorten the other searches
    }
    for (const int cell : found.proved) search_.setFixed(cell, false);
    heedAll(showing, Heed::Preferred);
    return found;
}

std::vector<int> StepFinder::provedBy(std::span<const int> clues, std::span<const int> cells) {
    const auto isChosen = [&](int clue) { return std::ranges::find(clues, clue) != clues.end(); };
    const auto survives = [&](const Rival& rival) {
        return std::ranges::none_of(brokenBy(rival), isChosen) && stands(rival);
    };
    heedAll(clues, Heed::Required);
    std::vector<int> proved;
    for (const int cell : cells) {
        work_ += 4 * std::ssize(rivalsOf_[cell]);
        if (std::ranges::any_of(rivalsOf_[cell], survives)) continue;
        const auto outcome = search_.find(cell, limits_.deadEnds);
        if (outcome == ClueSearch::Outcome::Found) keepRival();
        if (outcome == ClueSearch::Outcome::Impossible) proved.push_back(cell);
    }
    heedAll(clues, Heed::Preferred);
    return proved;
}

std::vector<int> StepFinder::cluesIn(ClueBits bits) const {
    std::vector<int> clues;
    clues.reserve(std::popcount(bits));
    for (; bits != 0; bits &= bits - 1) clues.push_back(met_[std::countr_zero(bits)]);
    return clues;
}

/// False if there are no bits left for its clues.
bool StepFinder::addNeed(const Rival& rival) {
    ClueBits need = 0;
    for (const int clue : brokenBy(rival)) {
        if (!shows(clue)) continue;
        if (placeInMet_[clue] < 0) {
            if (met_.size() == std::numeric_limits<ClueBits>::digits) return false;
            placeInMet_[clue] = static_cast<int>(met_.size());
            met_.push_back(clue);
        }
        need |= ClueBits{1} << placeInMet_[clue];
    }
    work_ += 8 + std::ssize(needs_);
    if (std::ranges::any_of(needs_, [&](ClueBits other) { return (other & ~need) == 0; })) return true;
    std::erase_if(needs_, [&](ClueBits other) { return (need & ~other) == 0; });
    const auto sizeOfNeed = [](ClueBits bits) { return std::popcount(bits); };
    needs_.insert(std::ranges::upper_bound(needs_, sizeOfNeed(need), {}, sizeOfNeed), need);
    return true;
}

/// If they are no proof, it adds a need that they don't meet, or else a doubt.
bool StepFinder::findsProof(int cell, ClueBits chosen) {
    const std::vector<int> clues = cluesIn(chosen);
    heedAll(clues, Heed::Required);
    const auto outcome = search_.find(cell, limits_.deadEnds);
    heedAll(clues, Heed::Preferred);
    if (outcome == ClueSearch::Outcome::Impossible) return true;
    if (outcome == ClueSearch::Outcome::TooHard || !addNeed(keepRival())) ++doubts_;
    return false;
}

/// Needs that share no clue take one each, which bounds the search. A clue that has been tried is barred from then on.
std::optional<StepFinder::ClueBits> StepFinder::extend(int cell, ClueBits chosen, ClueBits barred, int cluesLeft) {
    if (isOutOfWork()) {
        ++doubts_;
        return std::nullopt;
    }
    ClueBits narrowest = 0;
    ClueBits inAll = ~ClueBits{0};
    ClueBits taken = 0;
    int apart = 0;
    work_ += 8 + std::ssize(needs_);
    for (const ClueBits need : needs_) {
        if ((need & chosen) != 0) continue;
        const ClueBits open = need & ~barred;
        inAll &= open;
        if ((open & taken) == 0) {
            taken |= open;
            if (open == 0 || ++apart > cluesLeft) return std::nullopt;
        }
        if (narrowest == 0 || (cluesLeft > 1 && std::popcount(open) < std::popcount(narrowest))) narrowest = open;
    }
    if (narrowest == 0) {
        const int doubtsBefore = doubts_;
        if (findsProof(cell, chosen)) return chosen;
        return doubts_ == doubtsBefore ? extend(cell, chosen, barred, cluesLeft) : std::nullopt;
    }
    for (ClueBits options = cluesLeft == 1 ? inAll : narrowest; options != 0; options &= options - 1) {
        const ClueBits clue = options & (~options + 1);
        if (const auto proof = extend(cell, chosen | clue, barred, cluesLeft - 1)) return proof;
        barred |= clue;
    }
    return std::nullopt;
}

std::optional<std::vector<int>> StepFinder::cluesProving(int cell, int mostClues) {
    constexpr std::size_t kMostMetByOldRivals = 40;
    for (const int clue : met_) placeInMet_[clue] = -1;
    met_.clear();
    needs_.clear();
    const std::vector<Rival>& rivals = rivalsOf_[cell];
    work_ += 3 * std::ssize(rivals);
    for (auto index = std::ssize(rivals) - 1; index >= 0 && met_.size() < kMostMetByOldRivals; --index) {
        if (stands(rivals[index])) addNeed(rivals[index]);
    }
    const auto proof = extend(cell, 0, 0, mostClues);
    return proof ? std::optional(cluesIn(*proof)) : std::nullopt;
}

std::optional<StepFinder::Step> StepFinder::easiestStep(int mostClues) {
    if (auto step = obviousStep()) return step;
    const std::vector<int> cells = candidates().cells;
    const int doubtsBefore = doubts_;
    int fewestPossible = 0;
    for (int size = 1; size <= mostClues && !cells.empty(); ++size) {
        if (doubts_ == doubtsBefore) fewestPossible = size;
        for (const int cell : cells) {
            auto clues = cluesProving(cell, size);
            if (!clues) continue;
            std::vector<int> others = cells;
            std::erase(others, cell);
            std::vector<int> proved = provedBy(*clues, others);
            proved.push_back(cell);
            return Step{std::move(*clues), std::move(proved), fewestPossible};
        }
    }
    return std::nullopt;
}

}  // namespace mines
