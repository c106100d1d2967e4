#include "game/minesweeper/view/speech/speech_keys.hpp"

#include "game/minesweeper/text/wording.hpp"
#include "game/minesweeper/view/commands.hpp"

namespace mines {
namespace {

constexpr auto kSpeechCommandNames = std::to_array<common::CommandName<SpeechCommand>>({
    {SpeechCommand::Toggle, "speech", trLater("Speech on or off")},
    {SpeechCommand::NextNumber, "next-number", trLater("Next unfinished number")},
    {SpeechCommand::PreviousNumber, "previous-number", trLater("Previous unfinished number")},
    {SpeechCommand::NextMarked, "next-marked", trLater("Go to the ringed or marked cells")},
    {SpeechCommand::ReadAll, "read-all", trLater("Read the whole screen")},
    {SpeechCommand::ReadAround, "read-around", trLater("Read the cells around the cursor")},
    {SpeechCommand::ReadCounters, "read-counters", trLater("Read the mines left and the time")},
    {SpeechCommand::ReadRow, "read-row", trLater("Read the cursor's row")},
    {SpeechCommand::ReadKeys, "read-keys", trLater("Read the keys")},
    {SpeechCommand::Hush, "stop-reading", trLater("Stop reading")},
    {SpeechCommand::LookLeft, "read-left", trLater("Read the cell to the left")},
    {SpeechCommand::LookRight, "read-right", trLater("Read the cell to the right")},
    {SpeechCommand::LookUp, "read-up", trLater("Read the cell above")},
    {SpeechCommand::LookDown, "read-down", trLater("Read the cell below")},
});

}  // namespace

const common::KeyMap<SpeechCommand>& speechKeys() {
    using enum SpeechCommand;
    constexpr auto kAlt = engine::Modifier::Alt;
    constexpr auto kHeld = common::Repeat::WhileHeld;
    static const auto kKeys =
        common::KeyMap<SpeechCommand>{
            {Toggle, "", {SDLK_F9}},
            {NextNumber, "", {SDLK_F3}},
            {PreviousNumber, "", {{SDLK_F3, engine::Modifier::Shift}}},
            {NextMarked, "", {SDLK_F4}},
            {ReadAll, "", {SDLK_F5}},
            {ReadAround, "", {SDLK_F6}},
            {ReadCounters, "", {SDLK_F7}},
            {ReadRow, "", {SDLK_F8}},
            {ReadKeys, "", {SDLK_F10}},
            {Hush, "", {SDLK_F12}},
            {LookLeft, "", {{SDLK_LEFT, kAlt}}, kHeld},
            {LookRight, "", {{SDLK_RIGHT, kAlt}}, kHeld},
            {LookUp, "", {{SDLK_UP, kAlt}}, kHeld},
            {LookDown, "", {{SDLK_DOWN, kAlt}}, kHeld},
        }
            .named(kSpeechCommandNames);
    return kKeys;
}

void addSpeechKeys(common::KeyPlan& plan) {
    for (common::KeyAction& action : actionsOf(kSpeechCommandNames)) plan.actions.push_back(std::move(action));
    for (common::KeyRow& row : speechKeys().table()) plan.everywhere.push_back(std::move(row));
}

std::vector<std::string> spokenKeys() {
    std::vector<std::string> all{
        tr("On a board, {open} opens the cell under the cursor, and {flag} flags it.",
           {{"open", gameKeys().keyFor(Command::Open)}, {"flag", gameKeys().keyFor(Command::Mark)}}),
        tr("On a page, Tab goes to the next item and Enter works it. The left and right arrows change a value.")};
    for (const auto& [command, name, title] : kSpeechCommandNames)
        all.push_back(
            tr("{name}: {value}", {{"name", speechKeys().keyFor(command)}, {"value", common::translated(title)}}));
    return all;
}

}  // namespace mines
