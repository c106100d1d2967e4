#include "tests/bench/guessing/losses.hpp"

#include "engine/core/strings.hpp"
#include "tests/bench/guessing/samples.hpp"
#include "tests/bench/guessing/self_play.hpp"

namespace mines {
namespace {

struct Period {
    std::string_view name;
    int leastUnknown = 0;  ///< cells
    double lost = 0;
};

}  // namespace

std::string reportLosses(std::uint64_t firstSeed, std::uint64_t count) {
    constexpr EndgameLimits kLargeSearch{20'000, 300'000'000};
    std::array periods{Period{"over 450 unknown cells", 451}, Period{"101 to 450", 101}, Period{"up to 100", 0}};
    double won = 0;
    double avoidable = 0;
    SelfPlay play;
    Guesser guesser;
    Counter odds;
    const auto watch = [&](const Trial& trial, double reached) {
        Knowledge knowledge = trial.knowledge;
        odds.count(knowledge);
        const Square guess = guesser.estimate(knowledge, odds, {});
        const auto isNow = [&](const Period& period) { return knowledge.unknownCells() >= period.leastUnknown; };
        std::ranges::find_if(periods, isNow)->lost += reached * odds.chance(guess);
        const auto best = searchWholeBoard(knowledge, odds, kLargeSearch);
        const auto ours = best ? searchWholeBoard(knowledge, odds, kLargeSearch, guess) : std::nullopt;
        if (ours) avoidable += reached * (best->winChance - ours->winChance);
    };
    for (std::uint64_t seed = firstSeed; seed < firstSeed + count; ++seed)
        won += play.worthOf(play.begin(trainingSetup(seed)), {}, watch);

    const auto line = [&](std::string_view what, double games) {
        return engine::concat(engine::fixed(100 * games / static_cast<double>(count), 3), "%\t", what, "\n");
    };
    std::string report = line("won", won);
    double rest = static_cast<double>(count) - won;
    for (const Period& period : periods) {
        report += line(engine::concat("lost to the look-ahead's guesses with ", period.name), period.lost);
        rest -= period.lost;
    }
    return report + line("lost to guesses that were provably best", rest) +
           line("would be saved by searching up to 20,000 arrangements", avoidable);
}

}  // namespace mines
