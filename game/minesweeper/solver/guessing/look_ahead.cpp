#include "game/minesweeper/solver/guessing/look_ahead.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/lists.hpp"
#include "game/minesweeper/solver/guessing/coin_flips.hpp"
#include "game/minesweeper/solver/guessing/next_moves.hpp"

namespace mines {
namespace {

constexpr std::int64_t kLookAheadEffort = 30'000'000;
constexpr double kMargin = 0.85;  ///< of the best safety, below which a cell isn't looked into
constexpr int kInteriorCandidates = 16;
constexpr int kThreatMissing = 3;
constexpr double kCoinFlipWeight = 0.9;
constexpr double kNegligible = 1e-9;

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

/// Those with at least `margin` of the best safety.
std::vector<RatedGuess> candidatesIn(const Knowledge& knowledge, const Counter& odds, double margin) {
    std::vector<RatedGuess> found;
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
    std::erase_if(found, [&](const RatedGuess& candidate) { return candidate.safety < margin * best; });
    return found;
}

}  // namespace

/// A coin flip that may be there costs half its chance sooner or later. A cell that takes part in it has that cost
/// in its own risk already, so it looks worse than it is.
void LookAhead::addCoinFlipBonus(std::vector<RatedGuess>& candidates, const Knowledge& knowledge, const Counter& odds) {
    for (const CoinFlipThreat& threat : findCoinFlipThreats(knowledge, kThreatMissing)) {
        const auto takesPart = [&](const RatedGuess& candidate) {
            return std::count(threat.mines.begin(), threat.mines.end(), candidate.square) +
                       std::count(threat.safe.begin(), threat.safe.end(), candidate.square) >
                   0;
        };
        if (std::none_of(candidates.begin(), candidates.end(), takesPart) || isOverBudget()) continue;
        first_.knowledge = knowledge;
        for (const Square square : threat.mines) first_.knowledge.markMine(square);
        for (const Square square : threat.safe) first_.knowledge.markSafe(square);
        first_.odds.count(first_.knowledge);
        const double cost = first_.odds.arrangements() / odds.arrangements();
        for (RatedGuess& candidate : candidates) {
            if (takesPart(candidate)) candidate.coinFlipBonus += kCoinFlipWeight * cost / candidate.safety;
        }
    }
}

std::vector<RatedGuess> LookAhead::shortlist(const Knowledge& knowledge, const Counter& odds, ShortlistLimits limits) {
    effortLimit_ = effort() + kLookAheadEffort;
    std::optional<TraitFinder> finder;
    if (limits.length > 1) finder.emplace(knowledge, odds);
    std::vector<RatedGuess> best;
    for (const double margin : {kMargin, 0.0}) {
        std::vector<RatedGuess> all = candidatesIn(knowledge, odds, margin);
        addCoinFlipBonus(all, knowledge, odds);
        engine::sortBy(all, [](const RatedGuess& guess) { return -guess.safety * guess.coinFlipBonus; });
        double toBeat = 0;
        for (RatedGuess& guess : all) {
            if (guess.safety * guess.coinFlipBonus <= toBeat || isOverBudget()) break;
            if (!rate(guess, knowledge, odds, toBeat, finder ? &*finder : nullptr)) continue;
            if (std::ranges::any_of(
                    best, [&](const RatedGuess& other) { return std::abs(other.score - guess.score) < kNegligible; }))
                continue;
            best.insert(std::ranges::upper_bound(best, guess.score, std::greater(), &RatedGuess::score), guess);
            while (best.size() > limits.length || best.back().score < limits.margin * best[0].score) best.pop_back();
            toBeat = best.size() == limits.length ? best.back().score : limits.margin * best[0].score;
        }
        if (!best.empty()) break;
    }
    if (best.size() < 2) return best;
    for (RatedGuess& guess : best) {
        finder->addPlace(guess.traits, guess.square);
        guess.traits.add(Trait::Safety, std::max(-4.0, 10 * (guess.safety - 0.85)));
        guess.traits.add(Trait::CoinFlipBonus, std::min(4.0, 20 * (guess.coinFlipBonus - 1)));
        guess.traits.add(Trait::Prospects,
                         std::max(-4.0, 20 * (guess.score / guess.safety / guess.coinFlipBonus - 0.93)));
        guess.traits.add(Trait::Lag, 30 * (1 - guess.score / best[0].score));
    }
    return best;
}

/// Counts each number that the cell could show, the likeliest first, so that a poor guess can be dropped early. `visit`
/// is given the mines that the number adds, its chance and the chance of the numbers still to come, and says whether to
/// go on. Says whether it got through them all.
template <class Visit>
bool LookAhead::forEachOutcome(Square square, const Knowledge& knowledge, const Counter& odds, Trial& trial,
                               Visit visit) {
    const NeighbourSet around = knowledge.unknownAround(square);
    double expected = 0;
    int least = 0;
    int most = 0;
    knowledge.forEach(square, around, [&](Square next) {
        expected += odds.chance(next);
        least += odds.chance(next) == 1 ? 1 : 0;
        most += odds.chance(next) > 0 ? 1 : 0;
    });
    const int likeliest = static_cast<int>(std::lround(expected));
    double unseen = knowledge.fact(square) == Fact::Safe ? 1 : 1 - odds.chance(square);
    for (int turn = 0; turn <= 2 * sizeOf(around) && unseen > kNegligible; ++turn) {
        const int extra = likeliest + (turn % 2 == 0 ? -turn / 2 : (turn + 1) / 2);
        if (extra < least || extra > most) continue;
        trial.knowledge = knowledge;
        trial.knowledge.reveal(square, knowledge.minesAround(square) + extra);
        const CountStatus status = trial.odds.count(trial.knowledge);
        if (status == CountStatus::TooHard || isOverBudget()) return false;
        if (status == CountStatus::Impossible) continue;
        const double chance = trial.odds.arrangements() / odds.arrangements();
        unseen -= chance;
        if (!visit(extra, chance, unseen)) return false;
    }
    return true;
}

/// Says whether the cell is live, and beats `toBeat`.
bool LookAhead::rate(RatedGuess& guess, const Knowledge& knowledge, const Counter& odds, double toBeat,
                     const TraitFinder* finder) {
    double total = 0;
    int numbers = 0;
    const bool keptUp =
        forEachOutcome(guess.square, knowledge, odds, first_, [&](int extra, double chance, double unseen) {
            ++numbers;
            total += chance * nextMovesIn(first_.knowledge, first_.odds, 2).prospects();
            if ((total + unseen) * guess.coinFlipBonus <= toBeat + kNegligible) return false;
            if (finder == nullptr) return true;
            finder->addOutcome(guess.traits, first_.knowledge, first_.odds, chance / guess.safety);
            if (extra == 0) guess.traits.add(Trait::NoNewMine, 3 * chance / guess.safety);
            return true;
        });
    guess.score = total * guess.coinFlipBonus;
    return keptUp && numbers > 1;
}

/// In the first trial: the best chance of surviving two more moves, with a safe cell or one of the safest guesses.
std::optional<double> LookAhead::bestFollowUp(const NextMoves& next) {
    constexpr std::size_t kMostGuesses = 4;
    constexpr double kRare = 0.01;
    const auto& [knowledge, odds] = first_;
    std::vector<std::pair<double, Square>> moves;
    for (const Square safe : knowledge.safeCells()) {
        if (knowledge.fact(safe) == Fact::Safe && !isPlainlyDead(knowledge, safe)) moves.emplace_back(-1, safe);
    }
    if (moves.empty()) {
        for (const RatedGuess& guess : candidatesIn(knowledge, odds, 0.95))
            moves.emplace_back(-guess.safety, guess.square);
    }
    std::ranges::sort(moves);
    moves.resize(std::min(moves.size(), next.safeCells > 0 ? 1 : kMostGuesses));

    std::optional<double> best;
    for (const auto& [negatedSafety, square] : moves) {
        if (best >= -negatedSafety) break;
        double total = 0;
        forEachOutcome(square, first_.knowledge, first_.odds, second_, [&](int, double chance, double unseen) {
            const double prospects = nextMovesIn(second_.knowledge, second_.odds, 2).prospects();
            total += (unseen < kRare ? chance + unseen : chance) * prospects;
            return unseen >= kRare && best < total + unseen;
        });
        best = std::max(best.value_or(0), total);
    }
    return best;
}

bool LookAhead::deepen(RatedGuess& guess, const Knowledge& knowledge, const Counter& odds) {
    constexpr int kPlentySafe = 3;
    constexpr double kRare = 0.02;
    double total = 0;
    const bool finished = forEachOutcome(guess.square, knowledge, odds, first_, [&](int, double chance, double) {
        const NextMoves next = nextMovesIn(first_.knowledge, first_.odds, kPlentySafe);
        const bool matters = next.safeCells < kPlentySafe && next.safest > 0 && chance > kRare;
        total += chance * (matters ? bestFollowUp(next) : std::nullopt).value_or(next.prospects());
        return true;
    });
    if (!finished || isOverBudget()) return false;
    guess.traits.add(Trait::Deepened, 1);
    guess.traits.add(Trait::Deep, std::clamp(30 * (total * guess.coinFlipBonus / guess.score - 1), -4.0, 4.0));
    return true;
}

bool LookAhead::deepen(std::span<RatedGuess> guesses, const Knowledge& knowledge, const Counter& odds) {
    return std::ranges::all_of(guesses, [&](RatedGuess& guess) { return deepen(guess, knowledge, odds); });
}

}  // namespace mines
