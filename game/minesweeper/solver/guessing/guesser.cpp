#include "game/minesweeper/solver/guessing/guesser.hpp"

#include <algorithm>

#include "engine/core/lists.hpp"

namespace mines {
namespace {

Square safestCell(const Knowledge& knowledge, const Counter& odds) {
    std::optional<Square> safest;
    knowledge.forEachUnknown([&](Square square) {
        if (!safest || odds.chance(square) < odds.chance(*safest)) safest = square;
    });
    return *safest;
}

}  // namespace

void keepRivals(std::vector<RatedGuess>& shortlist, const GuessModel& model) {
    constexpr std::size_t kMostRivals = 3;
    constexpr float kClose = 1;  // percent
    for (RatedGuess& guess : shortlist) guess.merit = model.meritOf(guess.traits);
    engine::sortBy(shortlist, [](const RatedGuess& guess) { return -guess.merit; });
    while (shortlist.size() > kMostRivals || shortlist.back().merit < shortlist[0].merit - kClose) shortlist.pop_back();
}

Guesser::Guesser(const GuessModel& model) : model_(&model) {}

Square Guesser::estimate(const Knowledge& knowledge, const Counter& odds, ShortlistLimits limits) {
    std::vector<RatedGuess> guesses = lookAhead_.shortlist(knowledge, odds, limits);
    if (guesses.empty()) return safestCell(knowledge, odds);
    keepRivals(guesses, *model_);
    if (guesses.size() > 1 && lookAhead_.deepen(guesses, knowledge, odds)) keepRivals(guesses, *model_);
    return guesses[0].square;
}

}  // namespace mines
