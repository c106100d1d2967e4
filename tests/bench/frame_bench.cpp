// What a frame of an expert game costs on the accelerated path at 1920x1080: CPU time, and bytes for the GPU.

#include <ctime>

#include "game/minesweeper/view/app.hpp"
#include "tests/bench/timing.hpp"
#include "tests/endurance/endurance.hpp"
#include "tests/support/devices.hpp"

namespace {

struct Cost {
    double ourSeconds = 0;
    double driverSeconds = 0;  ///< within SDL_RenderPresent
    double vertexBytes = 0;
    double textureBytes = 0;
};
Cost spent;

double cpuSeconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

}  // namespace

// The linker's --wrap chose these names.
// NOLINTBEGIN(readability-identifier-naming,bugprone-reserved-identifier)
extern "C" {
int __real_SDL_UpdateTexture(SDL_Texture*, const SDL_Rect*, const void*, int);
int __real_SDL_RenderGeometry(SDL_Renderer*, SDL_Texture*, const SDL_Vertex*, int, const int*, int);
void __real_SDL_RenderPresent(SDL_Renderer*);

int __wrap_SDL_UpdateTexture(SDL_Texture* texture, const SDL_Rect* area, const void* pixels, int pitch) {
    spent.textureBytes += 4.0 * area->w * area->h;
    return __real_SDL_UpdateTexture(texture, area, pixels, pitch);
}

int __wrap_SDL_RenderGeometry(SDL_Renderer* renderer, SDL_Texture* texture, const SDL_Vertex* vertices, int count,
                              const int* indices, int indexCount) {
    spent.vertexBytes += static_cast<double>(sizeof(SDL_Vertex)) * std::max(count, indexCount);  // SDL unrolls indices
    return __real_SDL_RenderGeometry(renderer, texture, vertices, count, indices, indexCount);
}

void __wrap_SDL_RenderPresent(SDL_Renderer* renderer) {
    const double start = cpuSeconds();
    __real_SDL_RenderPresent(renderer);
    spent.driverSeconds += cpuSeconds() - start;
}
}
// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier)

namespace {

using namespace std::chrono_literals;

class FrameBench {
public:
    FrameBench(mines::App& app, engine::Window& window) : app_(app), window_(window) {}

    /// Every second game is won, by looking at the mines.
    void play(int number) {
        app_.shell().handle(engine::KeyEvent{SDLK_r}, now_ += 1s);
        drawFrame("new game", {});
        const mines::Board& board = app_.gameScreen()->game().session().board();
        forEachPoint(board.size(), [&](mines::Cell cell) {
            if (board.isOver() || board.isOpen(cell)) return;
            const bool flags = board.field() && board.field()->isMine(cell) && (number % 2 == 0 || cell.y < 8);
            const auto button = flags ? engine::MouseButton::Right : engine::MouseButton::Left;
            const engine::Point at = app_.gameScreen()->board().viewport().areaOf(cell).centre();
            drawFrame("click", {engine::ButtonEvent{button, engine::Edge::Press, at},
                                engine::ButtonEvent{button, engine::Edge::Release, at}});
            for (int frame = 0; frame < (board.isOver() ? 120 : 12); ++frame)
                drawFrame(board.isOver() ? "ending" : "ripple", {});
        });
    }

    std::string report() const {
        std::string text;
        for (const auto& [name, costs] : costs_) {
            const auto figure = [&costs = costs](double Cost::*field, double unit, int digits) {
                std::vector<double> values;
                values.reserve(costs.size());
                for (const Cost& cost : costs) values.push_back(cost.*field / unit);
                return engine::concat(engine::fixed(bench::median(values), digits), " (",
                                      engine::fixed(std::ranges::max(values), digits), ')');
            };
            text += engine::concat(
                name, ": ", costs.size(), " frames; median (worst): ours ", figure(&Cost::ourSeconds, 1e-3, 3),
                " ms, presenting ", figure(&Cost::driverSeconds, 1e-3, 3), " ms, vertices ",
                figure(&Cost::vertexBytes, 1024, 0), " KiB, texture ", figure(&Cost::textureBytes, 1024, 0), " KiB\n");
        }
        return text;
    }

private:
    /// A frame that equals the one before isn't sent, and doesn't count.
    void drawFrame(const std::string& kind, std::initializer_list<engine::Event> events) {
        spent = {};
        const double start = cpuSeconds();
        now_ += 17ms;
        for (const engine::Event& event : events) app_.shell().handle(event, now_);
        if (app_.shell().schedule().stepping) app_.shell().step();
        app_.shell().update(now_);
        window_.present(app_.shell());
        spent.ourSeconds = cpuSeconds() - start - spent.driverSeconds;
        if (spent.vertexBytes > 0) costs_[kind].push_back(spent);
        app_.shell().presented();
    }

    mines::App& app_;
    engine::Window& window_;
    engine::Instant now_;
    std::map<std::string, std::vector<Cost>> costs_;
};

void run(common::Arguments arguments) {
    common::Options().parse(arguments);
    const endurance::Rig rig;
    engine::Window window({"frame_bench", engine::WindowMode::Windowed, engine::RendererChoice::Gpu},
                          common::printDiagnostic);
    SDL_Window* real = nullptr;
    for (Uint32 id = 1; real == nullptr; ++id) real = SDL_GetWindowFromID(id);
    SDL_SetWindowSize(real, 1920, 1080);
    FakeDevices devices;
    mines::Profile profile(rig.folders, common::printDiagnostic, [] {});
    mines::App app({mines::kExpert, {mines::StartRule::Safe}}, {.seed = 1},
                   {profile, devices, devices, endurance::ignore, [] {}}, {});
    while (app.shell().window() != engine::Size{1920, 1080}) window.pump(app.shell(), engine::Instant{});
    window.present(app.shell());
    FrameBench bench(app, window);
    for (int number = 0; number < 4; ++number) bench.play(number);
    common::print(bench.report());
}

}  // namespace

int main(int argc, char** argv) {
    return common::runProgram("frame_bench", {argv, argv + argc}, run);
}
