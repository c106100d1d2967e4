// Sends a game random events through SDL's queue. It finds what the sanitizers find, and anything that is thrown.

#include "game/common/language.hpp"
#include "game/digger/view/game_screen.hpp"
#include "game/minesweeper/rules/notation.hpp"
#include "game/minesweeper/view/app.hpp"
#include "game/village/view/game_screen.hpp"
#include "tests/endurance/endurance.hpp"
#include "tests/endurance/stalls.hpp"
#include "tests/support/devices.hpp"

namespace endurance {
namespace {

/// `Fit` stays at 800x480, takes each language in turn, and fails on text that is cut short. `Speed` draws every frame,
/// at 1920x1080 and in software, and lists the longest passes of the loop.
enum class Aim { Crashes, Fit, Speed };

/// The fixtures that it drops on the window, and finds when it browses.
constexpr std::array kFiles{"game.avf",       "game.mbf",  "small.mine", "small.board", "small.rows",
                            "small.hexcells", "small.puz", "v1.replay",  "v2.replay",   "v1.ini"};

/// The only folder that it can open files from and save them to.
mines::BrowsingPlaces makeDocuments(const Rig& rig) {
    const common::Path folder = rig.folders.data / "documents";
    if (std::filesystem::create_directory(folder)) {
        for (const char* file : kFiles)
            std::filesystem::copy(common::Path(SOURCE_DIR "/tests/fixtures") / file, folder);
    }
    return {folder, folder};
}

/// Makes up events. It keeps to a few keys for a while, or restarts would end every game before it got anywhere.
class Monkey {
public:
    Monkey(std::uint64_t seed, Aim aim) : random_(seed), aim_(aim) {}

    Aim aim() const { return aim_; }
    Stalls& stalls() { return stalls_; }
    int below(int bound) { return random_.below(bound); }

    /// Says how many events that was.
    int act() {
        SDL_Window* window = nullptr;
        for (Uint32 id = 1; window == nullptr; ++id) window = SDL_GetWindowFromID(id);
        engine::Size size;
        SDL_GetWindowSize(window, &size.w, &size.h);
        if (aim_ == Aim::Speed && size.w != 1920) SDL_SetWindowSize(window, 1920, 1080);
        if (keys_.empty() || below(300) == 0) chooseKeys();
        if (below(3) != 0) at_ = {below(size.w + 20) - 10, below(size.h + 20) - 10};

        const int kind = below(2000);
        if (kind == 0 && aim_ == Aim::Crashes) SDL_SetWindowSize(window, 480 + below(900), 320 + below(700));
        if (kind < 900) return kind < 100 ? rarity(kind, size) : click();
        if (kind < 1700) return key();
        return push({.motion = {.type = SDL_MOUSEMOTION, .x = at_.x, .y = at_.y}});
    }

private:
    static int push(SDL_Event event) { return SDL_PushEvent(&event); }

    void chooseKeys() {
        constexpr std::string_view kPlain = "abcdefhlmnopqrstuvwyz01234567+-\r\r\r\t\b\x1b\x1b   ";
        constexpr std::array kOthers{SDLK_LEFT, SDLK_RIGHT, SDLK_UP,  SDLK_DOWN,  SDLK_F1,
                                     SDLK_F2,   SDLK_HOME,  SDLK_END, SDLK_PAGEUP};
        keys_.resize(2 + below(8));
        for (SDL_Keycode& key : keys_)
            key = below(4) == 0 ? SDL_Keycode{kOthers[below(kOthers.size())]} : kPlain[below(kPlain.size())];
    }

    /// One in twenty is left without its release.
    int click() {
        SDL_Event event{.button = {.type = SDL_MOUSEBUTTONDOWN, .x = at_.x, .y = at_.y}};
        event.button.button = static_cast<Uint8>(below(4) == 0 ? 1 + below(3) : SDL_BUTTON_LEFT);
        push(event);
        event.type = SDL_MOUSEBUTTONUP;
        return 1 + (below(20) == 0 ? 0 : push(event));
    }

    int key() {
        SDL_Event event{.key = {.type = SDL_KEYDOWN, .keysym = {.sym = keys_[below(static_cast<int>(keys_.size()))]}}};
        if (below(10) == 0) event.key.keysym.mod = below(2) == 0 ? KMOD_LSHIFT : KMOD_LCTRL;
        event.key.repeat = below(20) == 0 ? 1 : 0;
        push(event);
        event.type = SDL_KEYUP;
        return 1 + (below(20) == 0 ? 0 : push(event));
    }

    int rarity(int kind, engine::Size size) {
        constexpr std::array<Uint8, 4> kWindowEvents{SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED,
                                                     SDL_WINDOWEVENT_LEAVE, SDL_WINDOWEVENT_EXPOSED};
        constexpr std::array<Uint32, 3> kTouches{SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
        if (kind < 2) return push({.type = kind == 0 ? SDL_RENDER_TARGETS_RESET : SDL_RENDER_DEVICE_RESET});
        if (kind < 3) {
            const std::string file = engine::concat(SOURCE_DIR "/tests/fixtures/", kFiles[below(kFiles.size())]);
            return push({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file.c_str())}});
        }
        if (kind < 15) return push({.window = {.type = SDL_WINDOWEVENT, .event = kWindowEvents[below(4)]}});
        if (kind < 25) return push({.text = {.type = SDL_TEXTINPUT, .text = "é"}});
        if (kind < 35) {
            const Uint32 type = below(2) == 0 ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP;
            return push({.cbutton = {.type = type, .button = static_cast<Uint8>(below(SDL_CONTROLLER_BUTTON_MAX))}});
        }
        if (kind < 50) return push({.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = static_cast<float>(below(7) - 3)}});
        return push({.tfinger = {.type = kTouches[below(3)],
                                 .touchId = 1,
                                 .fingerId = below(3),
                                 .x = static_cast<float>(at_.x) / static_cast<float>(size.w),
                                 .y = static_cast<float>(at_.y) / static_cast<float>(size.h)}});
    }

    engine::Random random_;
    Aim aim_;
    Stalls stalls_;
    engine::Point at_;
    std::vector<SDL_Keycode> keys_;
};

/// Stands between the window and the game, so that time can pass faster than it really does.
struct FastClock : engine::Scene {
    explicit FastClock(engine::Scene& inner) : game(inner) {}
    void handle(const engine::Event& event, engine::Instant /*real*/) override { game.handle(event, now); }
    void draw(engine::Canvas& canvas) const override { game.draw(canvas); }
    engine::Schedule schedule() const override { return game.schedule(); }

    engine::Scene& game;
    engine::Instant now;
};

void checkFit(const engine::Scene& game) {
    static engine::PictureCache pictures;
    if (pictures.atlas().isFull()) pictures.clear();
    engine::Frame frame{{800, 480}};
    engine::Canvas canvas(frame, pictures);
    game.draw(canvas);
    if (!canvas.cutTexts().empty())
        throw std::logic_error(engine::concat("cut short in ", common::languageChoice(), ": ", canvas.cutTexts()[0]));
}

/// One sitting, in a new window.
int pester(engine::Scene& game, engine::Window& window, Monkey& monkey, int events) {
    FastClock clock(game);
    int sent = 0;
    while (sent < events) {
        const auto start = std::chrono::steady_clock::now();
        window.pump(clock, engine::Instant{});
        const int steps = monkey.below(16);
        clock.now += engine::Millis{17 * steps};
        for (int step = 0; step < steps && game.schedule().stepping; ++step) game.step();
        game.update(clock.now);
        if (monkey.below(25) == 0 || monkey.aim() == Aim::Speed) window.present(game);
        monkey.stalls().note(std::chrono::steady_clock::now() - start);
        if (monkey.aim() == Aim::Fit && monkey.below(4) == 0) checkFit(game);
        game.presented();
        sent += monkey.act();
    }
    window.pump(clock, engine::Instant{});
    game.onExit(clock.now);
    return sent;
}

int sit(std::string_view game, Rig& rig, Monkey& monkey, int events, std::optional<mines::BoardSpec> board) {
    FakeDevices devices;
    const auto log = [&](std::string_view line) { monkey.stalls().log(line); };
    const auto seed = static_cast<std::uint64_t>(monkey.below(1 << 30));
    // All the files were written by the game itself.
    const auto complain = [](std::string_view notice) {
        if (notice.find("damaged") != std::string_view::npos) throw std::logic_error(std::string(notice));
    };
    if (game == "digger") {
        digger::Profile profile(rig.folders, complain, engine::Window::wake);
        common::Shell shell(profile, devices, log, ignore);
        shell.push<digger::GameScreen>(digger::Launch{.seed = seed, .firstRunId = seed}, profile, shell, devices);
        return pester(shell, *rig.window, monkey, events);
    }
    if (game == "village-war") {
        village::Profile profile(rig.folders, complain, engine::Window::wake);
        common::Shell shell(profile, devices, log, ignore);
        shell.push<village::GameScreen>(village::Launch{.seed = seed}, profile, shell, devices);
        return pester(shell, *rig.window, monkey, events);
    }
    if (game != "minesweeper") throw common::UsageError("expected minesweeper, digger or village-war");
    mines::Profile profile(rig.folders, complain, engine::Window::wake);
    mines::Settings settings = profile.loadSettings();
    settings.board = board.value_or(settings.board);
    mines::App app(settings, {.seed = seed, .resume = !board},
                   {profile, devices, devices, log, engine::Window::wake, makeDocuments(rig)}, {});
    return pester(app.shell(), *rig.window, monkey, events);
}

}  // namespace

void runMonkey(common::Arguments arguments) {
    constexpr int kSitting = 5000;
    int events = 1'000'000;
    std::uint64_t seed = 1;
    common::Options options;
    options.value("events", "N", "",
                  [&](std::string_view text) { events = static_cast<int>(common::parseInRange(text, 1, 1 << 30)); });
    options.value("seed", "N", "", [&](std::string_view text) { seed = engine::parseSeed(text); });
    Aim aim = Aim::Crashes;
    options.flag("fit", "", [&] { aim = Aim::Fit; });
    options.flag("speed", "", [&] { aim = Aim::Speed; });
    std::optional<mines::BoardSpec> board;
    options.value("board", "WxHxM", "", [&](std::string_view text) { board = mines::parseBoard(text); });
    const auto games = options.parse(arguments, 1);
    if (games.empty()) throw common::UsageError("monkey needs a game");

    Monkey monkey(seed, aim);
    Rig rig;
    int sent = 0;
    for (int sitting = 0; sent < events; ++sitting) {
        rig.open(sitting % 2 == 0 && aim != Aim::Speed ? engine::RendererChoice::Gpu
                                                       : engine::RendererChoice::Software);
        const auto& languages = common::installedLanguages();
        if (aim == Aim::Fit) common::useLanguage(languages[sitting % languages.size()].code);
        sent += sit(games[0], rig, monkey, board ? kSitting / 10 : kSitting, board);
    }
    if (aim == Aim::Speed) common::print(monkey.stalls().report());
    common::print(engine::concat(games[0], ": ", sent, " events, nothing found\n"));
}

}  // namespace endurance
