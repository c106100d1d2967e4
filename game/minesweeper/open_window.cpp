#include "game/minesweeper/open_window.hpp"

#include "engine/audio/audio.hpp"
#include "engine/core/strings.hpp"
#include "engine/window/window.hpp"
#include "game/common/language.hpp"
#include "game/common/program.hpp"
#include "game/minesweeper/cli/board_options.hpp"
#include "game/minesweeper/cli/replay_reader.hpp"
#include "game/minesweeper/cli/subcommands.hpp"
#include "game/minesweeper/profile/calendar.hpp"
#include "game/minesweeper/profile/input.hpp"
#include "game/minesweeper/replay/sharing/board_code.hpp"
#include "game/minesweeper/view/app.hpp"

namespace mines {
namespace {

std::string usage() {
    return "Usage: minesweeper [OPTION]...\n       minesweeper [OPTION]... FILE|CODE\n       minesweeper COMMAND "
           "[OPTION]...\n\n"
           "Plays Minesweeper. Left click opens, right click marks, R restarts and Q quits.\n"
           "Options hold for this run only. Without board options, a game in progress comes back.\n"
           "FILE is a replay (ours, AVF, RMV, EVF, MVF or RAWVF), a board (MBF, ABF, .board, or rows of * and .),\n"
           "a position (.mine, .board, or a list of rows), or a puzzle (.hexcells, or Tametsi's .puz).\n"
           "An EVFS set or a folder is imported.\n"
           "CODE is a shared board: one of our codes, a PTT code or URL, or MBF in hex. Or it is a puzzle's code.\n\n" +
           common::helpOf(kSubcommands);
}

void addComfortOptions(common::Options& options, std::vector<engine::Callback<void(Settings&)>>& overrides) {
    options.heading("Look, sound and touch");
    options.value(
        "theme", "NAME", "dark (the default), light, classic, contrast, bright or your own",
        [&](std::string_view name) {
            overrides.emplace_back([theme = std::string(name)](Settings& settings) { settings.theme = theme; });
        });
    const auto addSwitch = [&](const std::string& name, bool Settings::*field, const char* on, const char* off) {
        for (const bool value : {true, false}) {
            options.flag((value ? "" : "no-") + name, value ? on : off, [&overrides, field, value] {
                overrides.emplace_back([=](Settings& settings) { settings.*field = value; });
            });
        }
    };
    addSwitch("animations", &Settings::animations, "animate openings, wins and losses (the default)",
              "keep everything still");
    addSwitch("sound", &Settings::sound, "play sound effects", "stay silent (the default)");
    addSwitch("speech", &Settings::speech, "read the game aloud; F9 does so too", "don't read it aloud (the default)");
    addSwitch("touch", &Settings::touch, "for a touch screen that acts as a mouse", "a mouse is a mouse (the default)");
}

BrowsingPlaces browsingPlaces() {
    const char* home = std::getenv("HOME");
    return {home != nullptr ? home : "/", "/"};
}

Document documentOf(const std::string& file, const NameEncoding& encoding) {
    const bool isOneWord =
        file.size() < kShortCodeLength && file.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
    if (std::error_code ignored; isOneWord && !std::filesystem::exists(file, ignored))
        throw common::UsageError("there is no command or file " + engine::inQuotes(file));
    return openDocument(file, encoding);
}

}  // namespace

void openWindow(common::Arguments arguments) {
    BoardOptions board;
    common::DisplayOptions display{.window = {.title = "Minesweeper", .gamepads = engine::Gamepads::WhenPlugged}};
    common::Options options;
    board.addTo(options);
    bool daily = false;
    options.flag("daily", "play today's daily board; --level chooses among the three", [&] { daily = true; });
    addDisplayOptions(options, display);
    addLanguageOption(options, display);
    std::vector<engine::Callback<void(Settings&)>> overrides;
    addComfortOptions(options, overrides);
    bool keepGoing = false;
    options.heading("File");
    options.flag("keep-going", "if FILE can't be opened, say why in the window, and play", [&] { keepGoing = true; });
    addEncodingOption(options, [&](const NameEncoding& encoding) {
        overrides.emplace_back([encoding](Settings& settings) { settings.encoding = encoding; });
    });
    addHelpOptions(options, "minesweeper", usage());
    const auto files = options.parse(arguments, 1);
    const BoardSpec dailyLevel = (daily ? std::exchange(board.board, {}) : std::nullopt).value_or(mainLevelOn(today()));
    if (daily && (!files.empty() || board != BoardOptions{} || std::ranges::count(kDailyLevels, dailyLevel) == 0))
        throw common::UsageError("--daily takes no file, code or board options, except --level");
    if (!files.empty() && board != BoardOptions{}) throw common::UsageError("a file takes no board options");
    common::useLanguage(display.language.value_or(std::string(common::kAutoLanguage)));  // until the settings are read
    Profile profile(common::foldersFor("minesweeper"), common::warningsOf("minesweeper"), engine::Window::wake);
    Settings settings = profile.loadSettings();
    for (const auto& change : overrides) change(settings);
    const Setup setup = board.appliedTo({settings.board, settings.rules});
    settings.board = setup.board;
    settings.rules = setup.rules;

    std::optional<Document> document;
    std::string complaint;
    if (daily) document = {dailyBoardOf({today(), dailyLevel})};
    try {
        if (!files.empty()) document = documentOf(files[0], settings.encoding);
    } catch (const std::runtime_error& error) {
        if (!keepGoing) throw;
        complaint = error.what();
    }

    display.log(engine::concat("minesweeper ", common::version()));
    if (settings.windowed && !display.modeWasChosen) display.window.mode = engine::WindowMode::Windowed;
    display.window.size = settings.windowSize;
    engine::Window window(display.window, display.log);
    engine::Audio audio(display.log);
    App app(
        settings, {.seed = board.seed, .resume = board == BoardOptions{}},
        {profile, window, audio, display.log, engine::Window::wake, browsingPlaces(), common::warningsOf("minesweeper"),
         common::printAside, display.language.value_or(settings.language), common::kSpeechLibrary},
        std::move(document));
    if (!complaint.empty()) app.shell().notify(complaint);
    runLoop(window, app.shell());
    if (const auto size = window.chosenSize()) app.rememberWindowSize(*size);
}

}  // namespace mines
