// Digger at its largest: a 255x255 map with 500 hunters, stepped, and then drawn at 1920x1080.

#include "engine/graphics/canvas.hpp"
#include "engine/graphics/picture_cache.hpp"
#include "game/common/program.hpp"
#include "game/digger/view/map_renderer.hpp"
#include "tests/bench/timing.hpp"
#include "tests/digger/runs.hpp"

namespace {

using namespace digger;

/// A fifth of it is wall. Every hunter has a way to the digger, but a long one.
Level largestLevel() {
    engine::Random random(1);
    Level level{engine::Grid<Tile>({255, 255}), {20, 20}};
    forEachPoint(level.tiles.size(), [&](Cell cell) {
        if (cell.x % 5 != 0 && cell.y % 5 != 0 && random.below(16) < 5) level.tiles[cell].ground = Ground::Wall;
    });
    level.tiles[{250, 250}].item = Item::Diamond;
    while (level.monsters.size() < 500)
        level.monsters.push_back({{125 + 5 * random.below(26), 125 + random.below(130)}, Breed::Hunter});
    return level;
}

}  // namespace

int main(int argc, char** argv) {
    return common::runProgram("digger_bench", {argv, argv + argc}, [](common::Arguments) {
        const std::vector levels{largestLevel()};
        // Each step is timed in five games, so that its median leaves out the system's interruptions.
        std::vector games(5, startRun(levels, {Difficulty::Hard}));
        bench::Groups groups;
        for (int step = 0; step < 1800; ++step) {
            auto game = games.begin();
            groups["step"].push_back(bench::medianSeconds(5, [&] { (game++)->step(); }));
        }

        engine::PictureCache pictures;
        engine::Frame frame{{1920, 1080}};
        const Camera camera({255, 255}, Layout(frame.size, {}).map, common::Scale(frame.size),
                            games[0].stage().position());
        groups["recording a frame"].push_back(bench::medianSeconds(101, [&] {
            engine::Canvas canvas(frame, pictures);
            drawMap(canvas, camera, games[0], 1);
        }));
        common::print(bench::report(groups, "sample") +
                      engine::concat("quads in the frame: ", frame.quads.size(), '\n'));
    });
}
