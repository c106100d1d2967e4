#pragma once

#include <filesystem>
#include <vector>
#include "game/minesweeper/rules/setup.hpp"
#include "game/minesweeper/solver/guessing/guess_traits.hpp"

namespace mines {

/// A guess that was played out.
struct Branch {
    Traits traits{};
    float worth = 0;
};

/// A position in which the look-ahead had to choose.
struct Sample {
    float weight = 0;              ///< how many such positions it stands for, in its game
    std::vector<Branch> branches;  ///< the look-ahead's own choice first
};

using SampledGame = std::vector<Sample>;

/// Expert, with an opening for every third seed and otherwise a safe start.
Setup trainingSetup(std::uint64_t seed);

/// Which games a file holds. With a `player`, that model makes the guesses in them; without, the look-ahead alone.
struct SampleRun {
    std::uint64_t firstSeed = 0;
    std::uint64_t games = 0;
    std::optional<GuessModel> player;
};

/// Writes them to the file, whose format is this machine's own. It goes on where an earlier run of the same games was
/// stopped.
void sampleGames(const std::filesystem::path& file, const SampleRun& run);
std::vector<SampledGame> readSamples(const std::filesystem::path& file);

}  // namespace mines
