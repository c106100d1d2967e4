#include "engine/audio/audio.hpp"
#include "engine/window/window.hpp"
#include "game/common/language.hpp"
#include "game/common/program.hpp"
#include "game/village/cli/tournament.hpp"
#include "game/village/view/game_screen.hpp"

namespace village {
namespace {

constexpr std::array kSubcommands{
    common::Subcommand{"tournament", "play games between computer players, without a window", runTournament}};

void play(common::Arguments arguments) {
    static constexpr std::array<engine::Named<Mind>, 3> kDifficulties{kMindNames[1], kMindNames[2], kMindNames[3]};
    std::optional<int> humans;
    std::optional<int> computers;
    std::optional<Mind> difficulty;
    std::optional<MapKind> map;
    std::optional<std::uint64_t> seed;
    common::DisplayOptions display{.window = {.title = "Village War", .typing = engine::Typing::Sometimes}};
    common::Options options;
    options.heading("A new game");
    options.value("humans", "N", "who take turns at this screen (default 1)", [&](std::string_view text) {
        humans = static_cast<int>(common::parseInRange(text, 1, kMostPlayers));
    });
    options.value(
        "computers", "N", "2 to 8 players in all (default: 2 for one human, else 0)",
        [&](std::string_view text) { computers = static_cast<int>(common::parseInRange(text, 0, kMostPlayers - 1)); });
    options.value("difficulty", "NAME", "easy, normal (the default) or hard",
                  [&](std::string_view text) { difficulty = parseName(kDifficulties, text); });
    options.value("map", "NAME", "frontier (the default), with camps and outposts, or ring",
                  [&](std::string_view text) { map = parseName(kMapNames, text); });
    options.value("seed", "N", "a repeatable game; each restart takes the next seed",
                  [&](std::string_view text) { seed = engine::parseSeed(text); });
    addDisplayOptions(options, display);
    addLanguageOption(options, display);
    addHelpOptions(options, "village-war",
                   "Usage: village-war [OPTION]...\n       village-war COMMAND [OPTION]...\n\n"
                   "Plays Village War: build, train and attack, until one village stands.\n"
                   "Without options for a new game, a game in progress comes back.\n\n" +
                       common::helpOf(kSubcommands));
    options.parse(arguments);

    Launch launch{.seed = seed ? *seed : common::freshSeed(), .map = map.value_or(MapKind::Frontier)};
    try {
        if (humans || computers || difficulty || map || seed)
            launch.roster.emplace(humans.value_or(1), computers.value_or(humans > 1 ? 0 : 2),
                                  difficulty.value_or(Mind::Normal));
    } catch (const std::invalid_argument& error) {
        throw common::UsageError(error.what());
    }

    display.log(engine::concat("village-war ", common::version()));
    common::useLanguage(display.language.value_or(std::string(common::kAutoLanguage)));  // until the settings are read
    engine::Window window(display.window, display.log);
    engine::Audio audio(display.log);
    Profile profile(common::foldersFor("village-war"), common::warningsOf("village-war"), engine::Window::wake);
    common::Shell shell(profile, window, display.log, common::warningsOf("village-war"));
    shell.changeLanguage(display.language.value_or(profile.settings().language));
    shell.push<GameScreen>(launch, profile, shell, audio);
    runLoop(window, shell);
}

}  // namespace
}  // namespace village

int main(int argc, char** argv) {
    return common::runProgram("village-war", {argv, argv + argc}, village::kSubcommands, village::play);
}
