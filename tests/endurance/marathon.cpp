// 10,000 games of Minesweeper in one process, by clicks, and what the process holds as they go by.

#include <malloc.h>

#include "game/minesweeper/view/app.hpp"
#include "tests/endurance/endurance.hpp"
#include "tests/support/devices.hpp"

namespace {
int liveTextures = 0;
}

// The linker's --wrap chose these names.
// NOLINTBEGIN(readability-identifier-naming,bugprone-reserved-identifier)
extern "C" {
SDL_Texture* __real_SDL_CreateTexture(SDL_Renderer*, Uint32, int, int, int);
void __real_SDL_DestroyTexture(SDL_Texture*);

SDL_Texture* __wrap_SDL_CreateTexture(SDL_Renderer* renderer, Uint32 format, int access, int w, int h) {
    ++liveTextures;
    return __real_SDL_CreateTexture(renderer, format, access, w, h);
}

void __wrap_SDL_DestroyTexture(SDL_Texture* texture) {
    --liveTextures;
    __real_SDL_DestroyTexture(texture);
}
}
// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier)

namespace endurance {
namespace {

struct Holdings {
    std::size_t heapKib =
        (mallinfo2().uordblks + mallinfo2().hblkhd) / 1024;  ///< in use, and not merely kept for later
    int textures = liveTextures;
    std::ptrdiff_t files = std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {});
};

/// Every second game is won, by looking at the mines.
void playOneGame(mines::App& app, engine::Window& window, engine::Instant& now, int number) {
    using namespace std::chrono_literals;
    const auto send = [&](const engine::Event& event) {
        app.shell().handle(event, now += 150ms + 1ms * (number % 97));
        app.shell().update(now);
        app.shell().presented();
    };
    send(engine::KeyEvent{SDLK_r});
    const mines::Board& board = app.gameScreen()->game().session().board();
    forEachPoint(board.size(), [&](mines::Cell cell) {
        if (board.isOver() || board.isOpen(cell) || (number % 2 == 0 && board.field() && board.field()->isMine(cell)))
            return;
        for (const auto edge : {engine::Edge::Press, engine::Edge::Release})
            send(engine::ButtonEvent{engine::MouseButton::Left, edge,
                                     app.gameScreen()->board().viewport().areaOf(cell).centre()});
    });
    if (!board.isOver()) throw std::runtime_error("a game didn't end");
    window.pump(app.shell(), engine::Instant{});
    window.present(app.shell());
}

}  // namespace

void runMarathon(common::Arguments arguments) {
    common::Options().parse(arguments);
    Rig rig;
    rig.open(engine::RendererChoice::Gpu);
    FakeDevices devices;
    mines::Profile profile(rig.folders, common::printDiagnostic, [] {});
    mines::App app({mines::kBeginner, {mines::StartRule::Safe}}, {}, {profile, devices, devices, ignore, [] {}}, {});
    rig.window->pump(app.shell(), engine::Instant{});

    engine::Instant now;
    std::vector<Holdings> samples;
    for (int number = 1; number <= 10'000; ++number) {
        playOneGame(app, *rig.window, now, number);
        app.trainer().finishThinking();  // or a sample would count the files that it has open
        profile.flush();
        if (number % 2000 != 0) continue;
        const Holdings& held = samples.emplace_back();
        common::print(engine::concat(number, " games: ", held.heapKib, " KiB of heap in use, ", held.textures,
                                     " textures, ", held.files, " files\n"));
    }
    // The statistics and the coach keep a few dozen bytes for each game.
    const Holdings& first = samples.front();
    const Holdings& last = samples.back();
    if (last.heapKib > first.heapKib + 1024 || last.textures != first.textures || last.files != first.files)
        throw std::runtime_error("the process keeps growing");
}

}  // namespace endurance
