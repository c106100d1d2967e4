#pragma once

#include <optional>

#include "game/minesweeper/replay/replay.hpp"

namespace mines {

/// Thins the pointer's movements out into a path.
class PointerRecorder {
public:
    void move(PointerPath& path, const PointerSample& sample);
    /// Keys, taps and the computer have no pointer of their own, so it is taken to `cell` if it isn't there.
    void click(PointerPath& path, Cell cell, engine::Millis at);

private:
    void keepLatest(PointerPath& path);

    std::optional<PointerSample> latest_;  ///< not in the path yet, since the next may take its place
};

}  // namespace mines
