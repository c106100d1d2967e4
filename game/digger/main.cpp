#include "engine/audio/audio.hpp"
#include "engine/window/window.hpp"
#include "game/common/language.hpp"
#include "game/common/program.hpp"
#include "game/digger/cli/check.hpp"
#include "game/digger/cli/generate.hpp"
#include "game/digger/profile/pack_file.hpp"
#include "game/digger/view/game_screen.hpp"

namespace digger {
namespace {

constexpr std::array kSubcommands{
    common::Subcommand{"check", "list the levels in a file, and warn of faults", runCheck},
    common::Subcommand{"generate", "print the stages of an endless run", runGenerate}};

void play(common::Arguments arguments) {
    Launch launch{.seed = common::freshSeed(), .firstRunId = common::freshSeed()};
    common::DisplayOptions display{.window = {.title = "Digger", .gamepads = engine::Gamepads::Used}};
    common::Options options;
    options.heading("Game");
    options.value("difficulty", "NAME", "easy, normal or hard; a game at another is replaced by a new one",
                  [&](std::string_view text) { launch.difficulty = parseName(kDifficultyNames, text); });
    options.flag("endless", "begin an endless run", [&] { launch.endless = true; });
    options.value("seed", "N", "the same turns for the wanderers, and the same endless run",
                  [&](std::string_view text) { launch.seed = engine::parseSeed(text); });
    addDisplayOptions(options, display);
    addLanguageOption(options, display);
    addHelpOptions(options, "digger",
                   "Usage: digger [OPTION]... [FILE]\n       digger COMMAND [OPTION]...\n\n"
                   "Plays Digger: collect every diamond. The arrows or WASD steer, P pauses and R restarts.\n"
                   "FILE holds levels to play instead of the game's own.\n\n" +
                       common::helpOf(kSubcommands));
    const auto warn = common::warningsOf("digger");
    for (const std::string& file : options.parse(arguments, 1)) {
        if (launch.endless) throw common::UsageError("--endless takes no file");
        Pack pack = loadPack(file);
        for (const Warning& each : pack.warnings) warn(engine::concat("warning: line ", each.line, ": ", each.text));
        launch.levels = std::move(pack.levels);
    }

    display.log(engine::concat("digger ", common::version()));
    common::useLanguage(display.language.value_or(std::string(common::kAutoLanguage)));  // until the settings are read
    engine::Window window(display.window, display.log);
    engine::Audio audio(display.log);
    Profile profile(common::foldersFor("digger"), warn, engine::Window::wake);
    common::Shell shell(profile, window, display.log, warn);
    shell.changeLanguage(display.language.value_or(profile.settings().language));
    shell.push<GameScreen>(std::move(launch), profile, shell, audio);
    runLoop(window, shell);
}

}  // namespace
}  // namespace digger

int main(int argc, char** argv) {
    return common::runProgram("digger", {argv, argv + argc}, digger::kSubcommands, digger::play);
}
