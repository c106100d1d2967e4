#include "game/minesweeper/solver/efficiency/units.hpp"

namespace mines {

Units::Units(const Minefield& field) : field_(field), around_(field.size()) {
    engine::Grid<std::uint8_t> reached(field.size());
    forEachPoint(field.size(), [&](Cell first) {
        if (!field.isBlank(first) || reached[first] != 0) return;
        const int opening = openings();
        blanks_.push_back(first);
        reached[first] = 1;
        for (std::vector waiting{first}; !waiting.empty();) {
            const Cell blank = waiting.back();
            waiting.pop_back();
            forEachNeighbour(field.size(), blank, [&](Cell next) {
                if (!field.isBlank(next)) {
                    if (around_[next].empty() || around_[next].back() != opening) around_[next].push_back(opening);
                } else if (reached[next] == 0) {
                    reached[next] = 1;
                    waiting.push_back(next);
                }
            });
        }
    });
    for (int x = 0; x < field.size().w; ++x) {
        for (int y = 0; y < field.size().h; ++y) {
            if (field.isBlank({x, y}) || isLone({x, y})) cells_.push_back({x, y});
        }
    }
}

}  // namespace mines
