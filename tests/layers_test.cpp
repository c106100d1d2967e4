#include "tests/support/test.hpp"

namespace {

struct Layer {
    std::string folder;
    std::vector<std::string> mayInclude;  ///< project folders besides its own, and "SDL"
    bool pure = false;                    ///< no files, streams, POSIX, threads or wall clock
};

/// The first layer whose folder holds a file is the file's.
const std::vector<Layer> kLayers{
    {"engine/core/", {}, true},
    {"engine/graphics/", {"engine/core/", "SDL"}},
    {"engine/audio/", {"engine/core/", "engine/graphics/sdl.hpp", "SDL"}},
    {"engine/", {"SDL"}},
    {"game/common/ui/", {"engine/", "game/common/", "common_ui_assets", "SDL"}},
    {"game/common/", {"engine/core/", "engine/window/window_options.hpp"}},
    {"game/minesweeper/rules/", {"engine/core/"}, true},
    {"game/minesweeper/solver/", {"engine/core/", "game/minesweeper/rules/"}, true},
    {"game/minesweeper/puzzle/formats/", {"engine/core/", "game/minesweeper/puzzle/"}, true},
    {"game/minesweeper/puzzle/",
     {"engine/core/", "game/minesweeper/rules/", "game/minesweeper/solver/", "mines_puzzle_assets"},
     true},
    {"game/minesweeper/replay/", {"engine/core/", "game/minesweeper/rules/", "game/minesweeper/solver/"}, true},
    {"game/minesweeper/training/",
     {"engine/core/", "game/minesweeper/rules/", "game/minesweeper/solver/", "game/minesweeper/replay/"},
     true},
    {"game/minesweeper/text/",
     {"engine/core/", "game/common/translation.hpp", "game/minesweeper/rules/", "game/minesweeper/solver/",
      "game/minesweeper/replay/", "game/minesweeper/training/", "game/minesweeper/puzzle/"},
     true},
    {"game/minesweeper/profile/",
     {"engine/core/", "game/common/", "game/minesweeper/rules/", "game/minesweeper/solver/", "game/minesweeper/replay/",
      "game/minesweeper/training/", "game/minesweeper/puzzle/", "game/minesweeper/text/"}},
    {"game/minesweeper/play/",
     {"engine/core/", "game/common/", "game/minesweeper/rules/", "game/minesweeper/solver/", "game/minesweeper/replay/",
      "game/minesweeper/training/", "game/minesweeper/puzzle/", "game/minesweeper/profile/"}},
    {"game/minesweeper/cli/",
     {"engine/core/", "game/common/", "game/minesweeper/rules/", "game/minesweeper/solver/", "game/minesweeper/replay/",
      "game/minesweeper/training/", "game/minesweeper/puzzle/", "game/minesweeper/text/", "game/minesweeper/profile/"}},
    {"game/minesweeper/", {"engine/", "game/common/", "mines_view_assets", "SDL"}},
    {"game/digger/rules/", {"engine/core/", "digger_rules_assets"}, true},
    {"game/digger/profile/", {"engine/core/", "game/common/", "game/digger/rules/"}},
    {"game/digger/cli/", {"engine/core/", "game/common/", "game/digger/rules/", "game/digger/profile/"}},
    {"game/digger/", {"engine/", "game/common/", "digger_view_assets"}},
    {"game/village/rules/", {"engine/core/"}, true},
    {"game/village/ai/", {"engine/core/", "game/village/rules/"}, true},
    {"game/village/profile/", {"game/common/", "game/village/rules/", "game/village/ai/"}},
    {"game/village/cli/", {"game/common/", "game/village/ai/"}},
    {"game/village/", {"engine/", "game/common/", "village_view_assets"}},
};

void checkLine(const Layer& layer, const std::string& line) {
    if (layer.folder == "game/minesweeper/puzzle/formats/" && line == "#include <expat.h>") return;
    if (layer.pure) {
        // Any system header in C's style, POSIX's among them, and every stream.
        const bool system = line.starts_with("#include <");
        for (const char* banned : {".h>", "stream>", "<iosfwd>", "<ios>", "<filesystem>", "<cstdio>", "<ctime>",
                                   "<thread>", "<future>", "<random>"})
            if (system) CHECK_FALSE(contains(line, banned));
        CHECK_FALSE(contains(line, "clock::now"));
    }
    if (!line.starts_with("#include \"") && !line.starts_with("#include <SDL")) return;
    const std::string included = line.substr(std::string_view("#include <").size());
    if (layer.folder.starts_with("game/")) CHECK_FALSE(included.starts_with("engine/linux/"));
    const bool drawsNothing = std::ranges::find(layer.mayInclude, "engine/") == layer.mayInclude.end();
    if (drawsNothing) CHECK_FALSE(included.starts_with("game/common/ui/"));
    const auto holds = [&](const std::string& folder) { return included.starts_with(folder); };
    if (!holds(layer.folder)) CHECK(std::ranges::any_of(layer.mayInclude, holds));
}

}  // namespace

TEST_CASE("layers: each includes only what it may") {
    const std::filesystem::path root = SOURCE_DIR;
    int files = 0;
    for (const char* top : {"engine", "game"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root / top)) {
            const std::string name = entry.path().lexically_relative(root);
            if (!name.ends_with("pp")) continue;
            const auto layer = std::find_if(kLayers.begin(), kLayers.end(),
                                            [&](const Layer& l) { return name.starts_with(l.folder); });
            REQUIRE(layer != kLayers.end());
            std::ifstream file(entry.path());
            for (std::string line; std::getline(file, line);) {
                INFO(name, ": ", line);
                checkLine(*layer, line);
            }
            ++files;
        }
    }
    CHECK(files > 50);
}
