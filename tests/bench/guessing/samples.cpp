#include "tests/bench/guessing/samples.hpp"

#include <fstream>
#include <utility>
#include "engine/core/random.hpp"
#include "tests/bench/guessing/self_play.hpp"

namespace mines {
namespace {

struct Header {
    float weight = 0;
    std::uint32_t branches = 0;  ///< none at the end of a game
    std::uint32_t traits = kTraitCount;
};

template <class T>
void writeRaw(std::ostream& out, std::span<const T> items) {
    out.write(reinterpret_cast<const char*>(items.data()), static_cast<std::streamsize>(items.size_bytes()));
}

template <class T>
bool readRaw(std::istream& in, std::span<T> items) {
    return in.read(reinterpret_cast<char*>(items.data()), static_cast<std::streamsize>(items.size_bytes())).good();
}

SampledGame sampleGame(SelfPlay& play, std::uint64_t seed) {
    constexpr double kAlwaysKept = 0.7;  // a position that is reached less often than this is kept less often
    constexpr Policy kQuick{.endgame{.arrangements = 300}};
    engine::Random random(~seed);
    std::vector<std::pair<Trial, double>> kept;
    play.worthOf(play.begin(trainingSetup(seed)), kQuick, [&](const Trial& trial, double reached) {
        if (random.below(1000) < 1000 * reached / kAlwaysKept) kept.emplace_back(trial, std::max(reached, kAlwaysKept));
    });
    SampledGame game;
    Counter odds;
    LookAhead lookAhead;
    for (auto& [trial, weight] : kept) {
        odds.count(trial.knowledge);
        if (odds.arrangements().toDouble() <= EndgameLimits{}.arrangements) continue;
        std::vector<RatedGuess> guesses = lookAhead.shortlist(trial.knowledge, odds, Guesser::kShortlist);
        if (guesses.size() < 2 || !lookAhead.deepen(guesses, trial.knowledge, odds)) continue;
        Sample& sample = game.emplace_back(Sample{static_cast<float>(weight), {}});
        for (const RatedGuess& guess : guesses) {
            const double worth = play.worthOfGuess(trial, guess.square, guess.safety, kQuick);
            sample.branches.push_back({guess.traits, static_cast<float>(worth)});
        }
    }
    return game;
}

}  // namespace

Setup trainingSetup(std::uint64_t seed) {
    Setup setup;
    setup.board = kExpert;
    setup.rules.start = seed % 3 == 0 ? StartRule::Opening : StartRule::Safe;
    setup.seed = seed;
    return setup;
}

void sampleGames(const std::filesystem::path& file, std::uint64_t firstSeed, std::uint64_t count) {
    if (exists(file)) throw std::runtime_error(file.string() + " exists already");
    std::ofstream out(file, std::ios::binary);
    out.exceptions(std::ios::failbit | std::ios::badbit);
    SelfPlay play;
    for (std::uint64_t seed = firstSeed; seed < firstSeed + count; ++seed) {
        SampledGame game = sampleGame(play, seed);
        game.emplace_back();
        for (const Sample& sample : game) {
            const Header header{sample.weight, static_cast<std::uint32_t>(sample.branches.size())};
            writeRaw(out, std::span(&header, 1));
            writeRaw(out, std::span(sample.branches));
        }
    }
}

std::vector<SampledGame> readSamples(const std::filesystem::path& file) {
    std::ifstream in(file, std::ios::binary);
    if (!in) throw std::runtime_error("can't open " + file.string());
    std::vector<SampledGame> games;
    SampledGame game;
    for (Header header; readRaw(in, std::span(&header, 1));) {
        if (header.traits != kTraitCount || header.branches > Guesser::kShortlist.length)
            throw std::runtime_error(file.string() + " holds no samples with today's traits");
        Sample sample{header.weight, std::vector<Branch>(header.branches)};
        if (sample.branches.empty()) {
            games.push_back(std::exchange(game, {}));
        } else if (readRaw(in, std::span(sample.branches))) {
            game.push_back(std::move(sample));
        }
    }
    return games;
}

}  // namespace mines
