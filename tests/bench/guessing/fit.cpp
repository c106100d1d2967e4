#include "tests/bench/guessing/fit.hpp"

#include <cmath>

#include <charconv>
#include "engine/core/random.hpp"
#include "engine/core/strings.hpp"

namespace mines {
namespace {

/// Merit is a percentage of a position's worth. A sample's own worth is too noisy to stand for that, so this has the
/// mean of the positions with about as many unknown cells and as high a density.
class WorthTable {
public:
    explicit WorthTable(std::span<const Sample* const> samples) {
        for (const Sample* sample : samples) {
            Bin& bin = bins_[binOf(*sample)];
            bin.worth += sample->weight * sample->branches[0].worth;
            bin.weight += sample->weight;
        }
    }

    float of(const Sample& sample) const {
        const Bin& bin = bins_[binOf(sample)];
        return static_cast<float>(bin.worth / bin.weight);
    }

private:
    struct Bin {
        double worth = 0;
        double weight = 0;
    };
    static constexpr std::size_t kSide = 10;

    static std::size_t binOf(const Sample& sample) {
        const auto step = [](float share) { return std::min(kSide - 1, static_cast<std::size_t>(share * kSide)); };
        const Traits& traits = sample.branches[0].traits;
        return kSide * step((traits[Trait::Unknown] + 1) / 2) + step((traits[Trait::Density] + 2) / 4);
    }

    std::array<Bin, kSide * kSide> bins_{};
};

std::vector<float*> weightsOf(GuessModel& model) {
    std::vector<float*> weights;
    const auto add = [&](std::span<float> row) {
        for (float& weight : row) weights.push_back(&weight);
    };
    for (GuessModel::Layer& row : model.input) add(row);
    add(model.bias);
    add(model.output);
    add(model.direct);
    return weights;
}

/// Kingma and Ba's Adam, with weight decay.
class Descent {
public:
    explicit Descent(GuessModel& model) : weights_(weightsOf(model)), moments_(weights_.size()) {}

    void step(GuessModel gradient, float rate) {
        constexpr float kDecay = 0.03F;
        const std::vector<float*> slopes = weightsOf(gradient);
        ++steps_;
        const float meanShare = std::max(0.1F, 1 / steps_);
        const float squareShare = std::max(0.001F, 1 / steps_);
        for (std::size_t i = 0; i < weights_.size(); ++i) {
            auto& [mean, square] = moments_[i];
            mean += meanShare * (*slopes[i] - mean);
            square += squareShare * (*slopes[i] * *slopes[i] - square);
            *weights_[i] -= rate * (mean / (std::sqrt(square) + 1e-6F) + kDecay * *weights_[i]);
        }
    }

private:
    struct Moments {
        float mean = 0;
        float square = 0;
    };

    std::vector<float*> weights_;
    std::vector<Moments> moments_;
    float steps_ = 0;
};

/// Of the squared errors, once their mean is taken off: only the differences between branches matter.
void addGradient(GuessModel& gradient, const GuessModel& model, const Sample& sample, float usualWorth) {
    const std::size_t count = sample.branches.size();
    std::vector<GuessModel::Layer> units;
    std::vector<float> errors;
    float meanError = 0;
    for (const auto& [traits, worth] : sample.branches) {
        units.push_back(model.unitsFor(traits));
        errors.push_back(usualWorth * model.meritOf(traits, units.back()) - 100 * worth);
        meanError += errors.back() / static_cast<float>(count);
    }
    for (std::size_t branch = 0; branch < count; ++branch) {
        const float slope = sample.weight * usualWorth * (errors[branch] - meanError);
        GuessModel::Layer slopes{};
        for (std::size_t unit = 0; unit < GuessModel::kUnits; ++unit) {
            gradient.output[unit] += slope * units[branch][unit];
            slopes[unit] = units[branch][unit] > 0 ? slope * model.output[unit] : 0;
            gradient.bias[unit] += slopes[unit];
        }
        for (std::size_t trait = 0; trait < kTraitCount; ++trait) {
            const float value = sample.branches[branch].traits.values[trait];
            gradient.direct[trait] += slope * value;
            for (std::size_t unit = 0; unit < GuessModel::kUnits; ++unit)
                gradient.input[trait][unit] += slopes[unit] * value;
        }
    }
}

/// The model rates a shortlist before the deeper look and after it, so it must learn from both.
void forgetDeeperLook(Sample& sample) {
    for (Branch& branch : sample.branches) {
        for (const Trait trait : {Trait::Deepened, Trait::Deep}) branch.traits.add(trait, -branch.traits[trait]);
    }
}

std::string listOf(std::span<const float> row) {
    std::string text = "{";
    for (const float weight : row) text += engine::concat(text.size() > 1 ? ", " : "", engine::fixed(weight, 3), "F");
    return text + "},\n";
}

}  // namespace

GuessModel fitModel(std::span<const SampledGame> games) {
    constexpr int kPasses = 12;
    constexpr int kBatch = 1024;
    constexpr float kFirstRate = 0.01F;
    std::vector<const Sample*> samples;
    for (const SampledGame& game : games) {
        for (const Sample& sample : game) samples.push_back(&sample);
    }
    const int count = static_cast<int>(samples.size());
    if (count < kBatch) throw std::runtime_error(engine::concat("a fit needs ", kBatch, " samples, not ", count));
    const WorthTable usual(samples);
    engine::Random random(1);
    GuessModel model;
    for (float* weight : weightsOf(model)) *weight = static_cast<float>(0.3 * (random.fraction() - 0.5));
    model.direct = {};
    Descent descent(model);
    const int steps = kPasses * count / kBatch;
    for (int step = 0; step < steps; ++step) {
        GuessModel gradient;
        for (int drawn = 0; drawn < kBatch; ++drawn) {
            Sample sample = *samples[random.below(count)];
            if (drawn % 2 == 0) forgetDeeperLook(sample);
            addGradient(gradient, model, sample, usual.of(sample));
        }
        descent.step(gradient, kFirstRate * static_cast<float>(steps - step) / static_cast<float>(steps));
    }
    return model;
}

std::string sourceOf(const GuessModel& model) {
    std::string text =
        "// Written by `guess_trainer fit`: see docs/solver.md.\n"
        "#include \"game/minesweeper/solver/guessing/guess_model.hpp\"\n\n"
        "// clang-format off\n"
        "constinit const mines::GuessModel mines::kGuessModel{\n    .input{{\n";
    for (const GuessModel::Layer& row : model.input) text += "        " + listOf(row);
    return engine::concat(text, "    }},\n    .bias", listOf(model.bias), "    .output", listOf(model.output),
                          "    .direct", listOf(model.direct), "};\n// clang-format on\n");
}

GuessModel modelIn(std::string_view source) {
    std::vector<float> numbers;
    for (const std::string_view part : engine::split(source, ',')) {
        const std::string_view number = engine::trimmed(part.substr(part.rfind('{') + 1));
        float weight = 0;
        if (std::from_chars(number.data(), number.data() + number.size(), weight).ec == std::errc{})
            numbers.push_back(weight);
    }
    GuessModel model;
    const std::vector<float*> weights = weightsOf(model);
    if (numbers.size() != weights.size())
        throw std::runtime_error(engine::concat("a model has ", weights.size(), " weights, not ", numbers.size()));
    for (std::size_t index = 0; index < weights.size(); ++index) *weights[index] = numbers[index];
    return model;
}

}  // namespace mines
