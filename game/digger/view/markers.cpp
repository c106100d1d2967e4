#include "game/digger/view/markers.hpp"

#include <algorithm>
#include <array>

#include "engine/core/lists.hpp"
#include "game/digger/view/controls.hpp"

namespace digger {

std::vector<Cell> diamondsToMark(const Camera& camera, const Stage& stage) {
    const engine::Rect visible = camera.visibleCells();
    std::array<std::optional<Cell>, kDirections.size()> nearest;
    forEachPoint(stage.tiles().size(), [&](Cell cell) {
        if (stage.tiles()[cell].item != Item::Diamond || visible.contains(cell)) return;
        auto& best = nearest[static_cast<int>(directionOf(cell - visible.centre(), 0).value_or(Direction::Up))];
        if (!best || squaredDistance(cell, stage.cell()) < squaredDistance(*best, stage.cell())) best = cell;
    });
    std::vector<Cell> cells;
    for (const auto& cell : nearest) {
        if (cell) cells.push_back(*cell);
    }
    return cells;
}

std::vector<const Monster*> monstersToMark(const Camera& camera, const Stage& stage) {
    constexpr std::ptrdiff_t kMost = 12;
    std::vector<const Monster*> hidden;
    for (const Monster& monster : stage.monsters().all()) {
        const engine::Point middle = camera.squareAt(stage.monsters().positionOf(monster)).centre();
        if (!monster.eaten && !camera.window().contains(middle)) hidden.push_back(&monster);
    }
    engine::sortBy(hidden, [&](const Monster* each) { return -squaredDistance(each->to, stage.cell()); });
    return {hidden.end() - std::min(kMost, std::ssize(hidden)), hidden.end()};
}

}  // namespace digger
