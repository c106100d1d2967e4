#pragma once

#include "engine/core/strings.hpp"
#include "engine/log.hpp"
#include "game/minesweeper/view/board/viewport.hpp"

namespace mines {

/// Logs where the board is, in window coordinates, whenever that changes.
class PlaceLog {
public:
    explicit PlaceLog(engine::Log log) : log_(std::move(log)) {}

    void update(const Viewport& viewport, float pixelsPerPoint) {
        const auto points = [&](int pixels) { return std::lround(static_cast<float>(pixels) / pixelsPerPoint); };
        const engine::Rect area = viewport.boardArea();
        std::string line = engine::concat("board: x=", points(area.x), " y=", points(area.y),
                                          " cell=", points(viewport.cellSide()), viewport.isTurned() ? " turned" : "");
        if (line != last_) log_(last_ = std::move(line));
    }

private:
    engine::Log log_;
    std::string last_;
};

}  // namespace mines
