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

/// What a file begins with, so that only the same run is taken up again.
struct Label {
    std::uint64_t firstSeed = 0;
    GuessModel player;

    friend bool operator==(const Label&, const Label&) = default;
};

/// Reads one game at a time. One that was cut off doesn't count.
class SampleReader {
public:
    explicit SampleReader(const std::filesystem::path& file) : name_(file.string()), in_(file, std::ios::binary) {
        if (!readRaw(in_, std::span(&label_, 1))) throw std::runtime_error("can't read samples from " + name_);
        endOfGames_ = in_.tellg();
    }

    const Label& label() const { return label_; }
    /// In the file, of those that have been read.
    std::streamoff endOfGames() const { return endOfGames_; }

    std::optional<SampledGame> next() {
        SampledGame game;
        for (Header header; readRaw(in_, std::span(&header, 1));) {
            if (header.traits != kTraitCount || header.branches > Guesser::kShortlist.length)
                throw std::runtime_error(name_ + " holds no samples with today's traits");
            if (header.branches == 0) {
                endOfGames_ = in_.tellg();
                return game;
            }
            game.push_back({header.weight, std::vector<Branch>(header.branches)});
            readRaw(in_, std::span(game.back().branches));
        }
        return std::nullopt;
    }

private:
    std::string name_;
    std::ifstream in_;
    Label label_;
    std::streamoff endOfGames_ = 0;
};

/// Returns how many games are done.
std::uint64_t takeUp(const std::filesystem::path& file, const Label& label) {
    SampleReader reader(file);
    if (reader.label() != label) throw std::runtime_error(file.string() + " holds the samples of another run");
    std::uint64_t games = 0;
    while (reader.next()) ++games;
    resize_file(file, reader.endOfGames());
    return games;
}

SampledGame sampleGame(SelfPlay& play, std::uint64_t seed, ShortlistLimits shortlist) {
    constexpr double kAlwaysKept = 0.7;  // a position that is reached less often than this is kept less often
    const Policy quick{shortlist, {.arrangements = 300}};
    engine::Random random(~seed);
    std::vector<std::pair<Trial, double>> kept;
    play.worthOf(play.begin(trainingSetup(seed)), quick, [&](const Trial& trial, double reached) {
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
            const double worth = play.worthOfGuess(trial, guess.square, guess.safety, quick);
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

void sampleGames(const std::filesystem::path& file, const SampleRun& run) {
    const Label label{run.firstSeed, run.player.value_or(GuessModel{})};
    const bool isNew = !exists(file);
    const std::uint64_t done = isNew ? 0 : takeUp(file, label);
    std::ofstream out(file, std::ios::binary | std::ios::app);
    out.exceptions(std::ios::failbit | std::ios::badbit);
    if (isNew) writeRaw(out, std::span(&label, 1));
    out.flush();
    SelfPlay play(label.player);
    for (std::uint64_t seed = run.firstSeed + done; seed < run.firstSeed + run.games; ++seed) {
        SampledGame game = sampleGame(play, seed, run.player ? Guesser::kShortlist : ShortlistLimits{});
        game.emplace_back();
        for (const Sample& sample : game) {
            const Header header{sample.weight, static_cast<std::uint32_t>(sample.branches.size())};
            writeRaw(out, std::span(&header, 1));
            writeRaw(out, std::span(sample.branches));
        }
    }
}

std::vector<SampledGame> readSamples(const std::filesystem::path& file) {
    SampleReader reader(file);
    std::vector<SampledGame> games;
    while (auto game = reader.next()) games.push_back(std::move(*game));
    return games;
}

}  // namespace mines
