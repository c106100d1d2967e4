#include "game/digger/cli/generate.hpp"

#include "engine/core/strings.hpp"
#include "game/common/program.hpp"
#include "game/common/progress_line.hpp"
#include "game/digger/rules/endless.hpp"
#include "game/digger/rules/level_reader.hpp"

namespace digger {

void runGenerate(common::Arguments arguments) {
    std::uint64_t seed = common::freshSeed();
    int count = 1;
    common::Options options;
    options.heading("Stages");
    options.value("seed", "S", "for the same stages each time",
                  [&](std::string_view text) { seed = engine::parseSeed(text); });
    options.value("count", "K", "how many, up to 999 (default: 1)", [&](std::string_view text) {
        count = static_cast<int>(common::parseInRange(text, 1, Pack::kMostLevels));
    });
    addHelpOptions(options, "digger",
                   "Usage: digger generate [--seed S] [--count K]\n\nPrints the first stages of an endless run, as a "
                   "level file.\n");
    options.parse(arguments);
    for (int index = 0; index < count; ++index) {
        common::noteProgress(index, count, "stages");
        common::print(engine::concat(index > 0 ? "\n" : "", endlessStageText(seed, index)));
    }
}

}  // namespace digger
