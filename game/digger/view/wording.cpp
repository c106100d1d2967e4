#include "game/digger/view/wording.hpp"

#include <array>

#include "engine/core/fixed_step.hpp"
#include "engine/core/strings.hpp"
#include "game/digger/rules/stages.hpp"
#include "game/digger/view/controls.hpp"

namespace digger {
namespace {

struct StageWords {
    const char* name;
    const char* hint;
};

constexpr std::array<StageWords, kStageCount> kStageWords{{
    {trLater("First dig"),
     trLater("Steer with {keys}, and collect every diamond. Walls stop you, but you can eat stones.")},
    {trLater("Count your stones"),
     trLater("You may eat only three stones here. A fourth costs a life, so dig where it is thin.")},
    {trLater("Company"), trLater("Green wanderers roam at random. Their touch costs a life.")},
    {trLater("Against the clock"), trLater("Plan a round trip: the time is short.")},
    {trLater("Gifts"), trLater("Gifts bring stones, time, points or a life. A stone that glints hides one.")},
    {trLater("The chaser"), trLater("Orange chasers head straight for you, and get stuck behind things.")},
    {trLater("Cages"), trLater("Stones stop monsters. Leave for last what would let them out.")},
    {trLater("The hunter"),
     trLater("The violet hunter knows the shortest way to you. Keep moving, and avoid dead ends.")},
    {trLater("Pincer"), trLater("Two hunters come from different sides. A stone can be a way out.")},
    {trLater("The deep mine"),
     trLater("A long way round. If the map scrolls, markers point to diamonds and monsters out of sight.")},
    {trLater("Rations"), trLater("Every stone counts, and so does every second.")},
    {trLater("The vault"), trLater("All of them at once, and the worst is locked in with the treasure.")},
}};

}  // namespace

std::string titleOf(Difficulty difficulty) {
    if (difficulty == Difficulty::Easy) return tr("Easy");
    return difficulty == Difficulty::Normal ? tr("Normal") : tr("Hard");
}

std::string timeText(int steps) {
    return tr("{seconds} s", {{"seconds", common::decimalText(1.0 * steps / engine::FixedStep::kStepsPerSecond, 1)}});
}

std::string nameOfStage(int stage) {
    return tr(kStageWords[stage].name);
}

std::string hintForStage(int stage) {
    return tr(kStageWords[stage].hint, {{"keys", steeringKeys()}});
}

std::string numberedNameOfStage(int stage) {
    return tr("{number}. {name}", {{"number", stage + 1}, {"name", nameOfStage(stage)}});
}

}  // namespace digger
