#include "game/minesweeper/puzzle/formats/levels.hpp"

#include <stdexcept>

#include "engine/core/strings.hpp"
#include "game/minesweeper/puzzle/formats/hexcells.hpp"
#include "game/minesweeper/puzzle/formats/level_parts.hpp"
#include "game/minesweeper/puzzle/formats/tametsi.hpp"
#include "game/minesweeper/puzzle/generator.hpp"

namespace mines::puzzles {

std::vector<Puzzle> readPuzzles(std::string_view text) {
    constexpr std::size_t kLongestText = std::size_t{2} << 20;
    if (text.size() > kLongestText) throw std::invalid_argument("the text is longer than 2 MiB");
    std::vector<std::string> lines;
    for (const std::string_view line : engine::linesOf(text)) lines.emplace_back(engine::trimmed(harmlessText(line)));
    if (auto levels = readHexcells(lines); !levels.empty()) return levels;
    if (auto levels = readTametsi(lines); !levels.empty()) return levels;
    if (auto own = readOwnPuzzle(text)) return {std::move(*own)};
    return {};
}

}  // namespace mines::puzzles
