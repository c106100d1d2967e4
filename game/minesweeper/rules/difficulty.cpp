#include "game/minesweeper/rules/difficulty.hpp"

namespace mines {
namespace {

enum class Terrain : std::uint8_t { Other, Blank, LoneNumber };

engine::Grid<Terrain> terrainOf(const Minefield& field) {
    engine::Grid<Terrain> terrain(field.size(), Terrain::LoneNumber);
    forEachPoint(field.size(), [&](Cell cell) {
        if (field.isMine(cell)) terrain[cell] = Terrain::Other;
        if (!field.isBlank(cell)) return;
        terrain[cell] = Terrain::Blank;
        forEachNeighbour(field.size(), cell, [&](Cell next) {
            if (!field.isBlank(next)) terrain[next] = Terrain::Other;
        });
    });
    return terrain;
}

/// Visits each connected group of cells of one kind, and wipes it from `terrain`.
template <class Visit>
void takeGroups(engine::Grid<Terrain>& terrain, Terrain kind, Visit visit) {
    std::vector<Cell> group;
    const auto join = [&](Cell cell) {
        if (terrain[cell] != kind) return;
        terrain[cell] = Terrain::Other;
        group.push_back(cell);
    };
    forEachPoint(terrain.size(), [&](Cell first) {
        group.clear();
        join(first);
        std::size_t done = 0;
        while (done < group.size()) forEachNeighbour(terrain.size(), group[done++], join);
        if (!group.empty()) visit(group);
    });
}

}  // namespace

ThreeBv threeBvOf(const Board& board) {
    auto terrain = terrainOf(*board.field());
    ThreeBv count;
    const auto add = [&](std::span<const Cell> cells) {
        ++count.total;
        count.solved += std::all_of(cells.begin(), cells.end(), [&](Cell cell) { return board.isOpen(cell); }) ? 1 : 0;
    };
    takeGroups(terrain, Terrain::Blank, add);
    forEachPoint(board.size(), [&](Cell cell) {
        if (terrain[cell] == Terrain::LoneNumber) add({&cell, 1});
    });
    return count;
}

Landscape landscapeOf(const Minefield& field) {
    auto terrain = terrainOf(field);
    Landscape landscape;
    takeGroups(terrain, Terrain::Blank, [&](const auto&) { ++landscape.openings; });
    takeGroups(terrain, Terrain::LoneNumber, [&](const auto&) { ++landscape.islands; });
    return landscape;
}

}  // namespace mines
