// Makes the guesser's model from self-play, and measures it. docs/solver.md has the method.

#include <cmath>

#include "engine/core/strings.hpp"
#include "game/common/program.hpp"
#include "game/common/storage/files.hpp"
#include "tests/bench/guessing/fit.hpp"
#include "tests/bench/guessing/losses.hpp"
#include "tests/bench/guessing/self_play.hpp"

namespace mines {
namespace {

/// The mean of what games gained, with its standard error.
class Gain {
public:
    void add(double worth) {
        sum_ += worth;
        squares_ += worth * worth;
        ++games_;
    }

    std::string inPoints() const {
        const double mean = sum_ / games_;
        const double error = std::sqrt((squares_ / games_ - mean * mean) / games_);
        return engine::concat(engine::fixed(100 * mean, 3), " points, standard error ", engine::fixed(100 * error, 3));
    }

private:
    double sum_ = 0;
    double squares_ = 0;
    double games_ = 0;
};

struct Seeds {
    std::uint64_t first = 0;
    std::uint64_t count = 0;
};

Seeds seedsIn(common::Arguments arguments) {
    if (arguments.size() != 2) throw common::UsageError("give the first seed and the number of games");
    return {engine::parseSeed(arguments[0]),
            static_cast<std::uint64_t>(common::parseInRange(arguments[1], 1, 1 << 30))};
}

/// The one in the file that is named last, if there are more than `others` arguments.
std::optional<GuessModel> takeModel(common::Arguments& arguments, std::size_t others) {
    if (arguments.size() <= others) return std::nullopt;
    const std::string file = arguments.back();
    arguments = arguments.first(arguments.size() - 1);
    return common::namingFile(file, [&] {
        const auto source = common::readFile(file, 1 << 20);
        if (!source) throw std::runtime_error("there is no such file");
        return modelIn(*source);
    });
}

void runPlay(common::Arguments arguments) {
    if (arguments.empty()) throw common::UsageError("give a file, the first seed and the number of games");
    const auto player = takeModel(arguments, 3);
    const auto [first, count] = seedsIn(arguments.subspan(1));
    sampleGames(arguments[0], {first, count, player});
}

void runFit(common::Arguments files) {
    if (files.empty()) throw common::UsageError("give the files of samples");
    std::vector<SampledGame> games;
    for (const std::string& file : files) std::ranges::move(readSamples(file), std::back_inserter(games));
    common::print(sourceOf(fitModel(games)));
}

void runLosses(common::Arguments arguments) {
    const auto [first, count] = seedsIn(arguments);
    common::print(reportLosses(first, count));
}

void runCompare(common::Arguments arguments) {
    const auto rival = takeModel(arguments, 2);
    const auto [first, count] = seedsIn(arguments);
    SelfPlay builtIn;
    SelfPlay other(rival ? *rival : kGuessModel);
    Gain gain;
    for (std::uint64_t seed = first; seed < first + count; ++seed) {
        const auto worthWith = [&](SelfPlay& play, Policy policy) {
            return play.worthOf(play.begin(trainingSetup(seed)), policy);
        };
        const double ours = worthWith(builtIn, {Guesser::kShortlist});
        gain.add(rival ? worthWith(other, {Guesser::kShortlist}) - ours : ours - worthWith(other, {}));
    }
    common::print(engine::concat(rival ? "those weights gain " : "the model gains ", gain.inPoints(), "\n"));
}

constexpr std::array kCommands{
    common::Subcommand{"losses", "SEED GAMES: where the look-ahead alone loses", runLosses},
    common::Subcommand{"play",
                       "FILE SEED GAMES [WEIGHTS]: writes samples, or goes on with them; with WEIGHTS that model plays",
                       runPlay},
    common::Subcommand{"fit", "FILE...: prints guess_weights.cpp", runFit},
    common::Subcommand{"compare",
                       "SEED GAMES [WEIGHTS]: the same games with the model and without, or with other weights",
                       runCompare},
};

}  // namespace
}  // namespace mines

int main(int argc, char** argv) {
    return common::runProgram("guess_trainer", {argv, argv + argc}, mines::kCommands,
                              [](common::Arguments) { common::print(common::helpOf(mines::kCommands)); });
}
