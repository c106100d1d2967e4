#include "game/minesweeper/solver/guessing/guesser.hpp"

#include <cstdlib>
#include "game/minesweeper/solver/guessing/coin_flips.hpp"
#include "game/minesweeper/solver/guessing/endgame.hpp"

namespace mines {
namespace {

// Limits. Ten times the arrangements and steps wins no more games.
constexpr double kEndgameArrangements = 2000;
constexpr std::int64_t kEndgameSteps = 10'000'000;
constexpr std::int64_t kLookAheadEffort = 30'000'000;
constexpr double kMargin = 0.85;  ///< of the best safety, below which a cell isn't looked into
constexpr int kInteriorCandidates = 16;
constexpr int kThreatMissing = 3;

// Weights, tuned on the expert games of seeds 1 to 60,000.
constexpr double kReliefWeight = 0.9;
constexpr double kSecondWeight = 0.2;  ///< of the second safest guess, beside the safest
constexpr double kStuckValue = 0.97;   ///< having to guess again is worse than its risk alone
constexpr double kOneSafeValue = 0.7;  ///< how far a single safe cell lets us forget the guess that may follow

std::vector<Square> cellsOf(const Frontier& frontier, Frontier::Stretch stretch) {
    std::vector<Square> cells;
    for (int layer = stretch.first; layer < stretch.end; ++layer) {
        const auto squares = frontier.boxes()[frontier.order()[layer]].squares();
        cells.insert(cells.end(), squares.begin(), squares.end());
    }
    return cells;
}

/// A stretch that has a fixed number of mines and touches no other unknown cell is a game of its own.
std::optional<EndgameMove> searchClosedStretch(const Knowledge& knowledge, const Counter& odds) {
    constexpr std::size_t kLargest = 24;
    const auto stretches = odds.frontier().stretches();
    for (int stretch = 0; stretch < std::ssize(stretches); ++stretch) {
        if (!odds.fixedMines(stretch)) continue;
        const std::vector<Square> cells = cellsOf(odds.frontier(), stretches[stretch]);
        if (cells.size() > kLargest) continue;
        bool closed = true;
        for (const Square cell : cells) {
            knowledge.forEach(cell, knowledge.unknownAround(cell), [&](Square next) {
                closed = closed && std::find(cells.begin(), cells.end(), next) != cells.end();
            });
        }
        if (closed) return searchEndgame(knowledge, cells, *odds.fixedMines(stretch), kEndgameSteps);
    }
    return std::nullopt;
}

std::optional<EndgameMove> searchWholeBoard(const Knowledge& knowledge, const Counter& odds) {
    constexpr int kMostCells = 200;
    if (odds.arrangements().toDouble() > kEndgameArrangements + 0.5 || knowledge.unknownCells() > kMostCells)
        return std::nullopt;
    std::vector<Square> cells = cellsOf(odds.frontier(), {0, static_cast<int>(odds.frontier().order().size())});
    knowledge.forEachUnknown([&](Square square) {
        if (!odds.frontier().boxOf(square)) cells.push_back(square);
    });
    return searchEndgame(knowledge, cells, knowledge.unknownMines(), kEndgameSteps);
}

/// The interior cells that are likeliest to lead somewhere: those with few neighbours that no number says anything
/// about, and then those likeliest to be blank.
std::vector<Square> promisingInterior(const Knowledge& knowledge, const Counter& odds) {
    std::vector<std::pair<double, Square>> ranked;
    knowledge.forEachUnknown([&](Square square) {
        if (odds.frontier().boxOf(square)) return;
        double obscurity = 0;
        knowledge.forEach(square, knowledge.unknownAround(square),
                          [&](Square next) { obscurity += odds.frontier().boxOf(next) ? odds.chance(next) : 1; });
        if (knowledge.unknownAround(square) != 0) ranked.emplace_back(obscurity, square);
    });
    const auto end = ranked.begin() + std::min<std::ptrdiff_t>(kInteriorCandidates, std::ssize(ranked));
    std::partial_sort(ranked.begin(), end, ranked.end());
    std::vector<Square> best(end - ranked.begin());
    std::transform(ranked.begin(), end, best.begin(), [](const auto& entry) { return entry.second; });
    return best;
}

}  // namespace

Square Guesser::choose(Knowledge& knowledge, const Counter& odds) {
    if (const auto move = searchClosedStretch(knowledge, odds)) return move->square;
    if (const auto square = findCoinFlip(knowledge)) return *square;
    if (const auto move = searchWholeBoard(knowledge, odds)) return move->square;
    effortLimit_ = trialOdds_.effort() + kLookAheadEffort;
    for (const double margin : {kMargin, 0.0}) {
        if (const auto square = lookAhead(knowledge, odds, margin)) return *square;
    }
    std::optional<Square> safest;
    knowledge.forEachUnknown([&](Square square) {
        if (!safest || odds.chance(square) < odds.chance(*safest)) safest = square;
    });
    return *safest;
}

/// Those with at least `margin` of the best safety.
std::vector<Guesser::Candidate> Guesser::candidates(const Knowledge& knowledge, const Counter& odds, double margin) {
    std::vector<Candidate> found;
    double best = 0;
    const auto add = [&](Square square) {
        const double safety = 1 - odds.chance(square);
        if (safety < margin * best || isPlainlyDead(knowledge, square)) return;
        found.push_back({square, safety});
        best = std::max(best, safety);
    };
    for (const Frontier::Box& box : odds.frontier().boxes()) std::for_each_n(box.cells.begin(), box.cellCount, add);
    if (odds.interiorCells() > 0 && 1 - odds.interiorChance() >= margin * best) {
        for (const Square square : promisingInterior(knowledge, odds)) add(square);
    }
    std::erase_if(found, [&](const Candidate& candidate) { return candidate.safety < margin * best; });
    return found;
}

/// A coin flip that may be there costs half its chance sooner or later. A cell that takes part in it has that cost
/// in its own risk already, so it looks worse than it is.
void Guesser::addRelief(std::vector<Candidate>& candidates, const Knowledge& knowledge, const Counter& odds) {
    for (const CoinFlipThreat& threat : findCoinFlipThreats(knowledge, kThreatMissing)) {
        const auto takesPart = [&](const Candidate& candidate) {
            return std::count(threat.mines.begin(), threat.mines.end(), candidate.square) +
                       std::count(threat.safe.begin(), threat.safe.end(), candidate.square) >
                   0;
        };
        if (std::none_of(candidates.begin(), candidates.end(), takesPart) || trialOdds_.effort() > effortLimit_)
            continue;
        trial_ = knowledge;
        for (const Square square : threat.mines) trial_.markMine(square);
        for (const Square square : threat.safe) trial_.markSafe(square);
        trialOdds_.count(trial_);
        const double cost = trialOdds_.arrangements() / odds.arrangements();
        for (Candidate& candidate : candidates) {
            if (takesPart(candidate)) candidate.relief += kReliefWeight * cost / candidate.safety;
        }
    }
}

std::optional<Square> Guesser::lookAhead(const Knowledge& knowledge, const Counter& odds, double margin) {
    std::vector<Candidate> all = candidates(knowledge, odds, margin);
    addRelief(all, knowledge, odds);
    std::stable_sort(all.begin(), all.end(),
                     [](const Candidate& a, const Candidate& b) { return a.safety * a.relief > b.safety * b.relief; });
    std::optional<Square> best;
    double bestScore = 0;
    for (const Candidate& candidate : all) {
        if (candidate.safety * candidate.relief <= bestScore || trialOdds_.effort() > effortLimit_) break;
        if (const auto found = score(candidate, knowledge, odds, bestScore)) {
            best = candidate.square;
            bestScore = *found;
        }
    }
    return best;
}

/// Recounts the board for each number that the cell could show, and adds up the chances of surviving this move and
/// the next. Nothing if the cell is dead, or can't beat `toBeat`.
std::optional<double> Guesser::score(const Candidate& candidate, const Knowledge& knowledge, const Counter& odds,
                                     double toBeat) {
    constexpr double kNegligible = 1e-9;
    const NeighbourSet around = knowledge.unknownAround(candidate.square);
    // The likeliest numbers first, so that a poor candidate is dropped early.
    double expected = 0;
    knowledge.forEach(candidate.square, around, [&](Square next) { expected += odds.chance(next); });
    const int likeliest = static_cast<int>(std::lround(expected));

    double total = 0;
    double unseen = candidate.safety;
    int numbers = 0;
    for (int turn = 0; turn <= 2 * sizeOf(around) && unseen > kNegligible; ++turn) {
        const int extra = likeliest + (turn % 2 == 0 ? -turn / 2 : (turn + 1) / 2);
        if (extra < 0 || extra > sizeOf(around)) continue;
        trial_ = knowledge;
        trial_.reveal(candidate.square, knowledge.minesAround(candidate.square) + extra);
        const CountStatus status = trialOdds_.count(trial_);
        if (status == CountStatus::TooHard || trialOdds_.effort() > effortLimit_) return std::nullopt;
        if (status == CountStatus::Impossible) continue;
        const double chance = trialOdds_.arrangements() / odds.arrangements();
        ++numbers;
        unseen -= chance;
        total += chance * prospects();
        if ((total + unseen) * candidate.relief <= toBeat + kNegligible) return std::nullopt;
    }
    return numbers > 1 ? std::optional(total * candidate.relief) : std::nullopt;
}

/// How good the trial position is, from 0 to 1: best if it has safe cells that can teach something, and otherwise as
/// good as its two safest guesses.
double Guesser::prospects() const {
    int safeCells = 0;
    double first = 0;
    double second = 0;
    const auto consider = [&](double safety) {
        if (safety == 1) ++safeCells;
        second = std::max(second, std::min(first, safety));
        first = std::max(first, safety);
    };
    for (const Square square : trial_.safeCells()) {
        if (!isPlainlyDead(trial_, square)) consider(1);
        if (safeCells > 1) return 1;
    }
    for (int i = 0; i < std::min(2, trialOdds_.interiorCells()); ++i) consider(1 - trialOdds_.interiorChance());
    const auto boxes = trialOdds_.frontier().boxes();
    for (int box = 0; box < std::ssize(boxes); ++box) {
        const double safety = 1 - trialOdds_.boxChance(box);
        for (const Square square : boxes[box].squares()) {
            if (safety > second && !isPlainlyDead(trial_, square)) consider(safety);
        }
    }
    if (safeCells > 0) return safeCells > 1 ? 1 : kOneSafeValue + (1 - kOneSafeValue) * second;
    if (first == 0) return std::min(1.0, 1 / trialOdds_.arrangements().toDouble());  // nothing more can be learnt
    const double blend = second > 0 ? first + kSecondWeight * (second - first) : first;
    return kStuckValue * blend;
}

}  // namespace mines
