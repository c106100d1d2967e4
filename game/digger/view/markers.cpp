#include "game/digger/view/markers.hpp"

#include <array>

#include "game/digger/view/controls.hpp"

namespace digger {
namespace {

template <class Thing>
class NearestAtEachEdge {
public:
    NearestAtEachEdge(const Camera& camera, const Stage& stage)
        : visible_(camera.visibleCells()), digger_(stage.cell()) {}

    void offer(Cell cell, Thing thing) {
        Entry& entry = nearest_[static_cast<int>(directionOf(cell - visible_.centre(), 0).value_or(Direction::Up))];
        const int distance = squaredDistance(cell, digger_);
        if (!entry.thing || distance < entry.distance) entry = {thing, distance};
    }

    std::vector<Thing> all() const {
        std::vector<Thing> things;
        for (const Entry& entry : nearest_) {
            if (entry.thing) things.push_back(*entry.thing);
        }
        return things;
    }

private:
    struct Entry {
        std::optional<Thing> thing;
        int distance = 0;
    };

    engine::Rect visible_;
    Cell digger_;
    std::array<Entry, kDirections.size()> nearest_;
};

}  // namespace

std::vector<Cell> diamondsToMark(const Camera& camera, const Stage& stage) {
    NearestAtEachEdge<Cell> nearest(camera, stage);
    const engine::Rect visible = camera.visibleCells();
    forEachPoint(stage.tiles().size(), [&](Cell cell) {
        if (stage.tiles()[cell].item == Item::Diamond && !visible.contains(cell)) nearest.offer(cell, cell);
    });
    return nearest.all();
}

std::vector<const Monster*> monstersToMark(const Camera& camera, const Stage& stage) {
    NearestAtEachEdge<const Monster*> nearest(camera, stage);
    for (const Monster& monster : stage.monsters().all()) {
        const engine::Point middle = camera.squareAt(stage.monsters().positionOf(monster)).centre();
        if (!monster.eaten && !camera.window().contains(middle)) nearest.offer(monster.to, &monster);
    }
    return nearest.all();
}

}  // namespace digger
