#include "game/minesweeper/rules/setup.hpp"

#include "engine/core/strings.hpp"

namespace mines {

std::optional<std::string> BoardSpec::problem() const {
    using engine::concat;
    if (std::min(width, height) < kMinSide || std::max(width, height) > kMaxSide) {
        return concat("each side must be from ", kMinSide, " to ", kMaxSide);
    }
    if (mines < 1 || safeCells() < 1) {
        return concat("a ", width, 'x', height, " board takes from 1 to ", width * height - 1, " mines");
    }
    return std::nullopt;
}

}  // namespace mines
