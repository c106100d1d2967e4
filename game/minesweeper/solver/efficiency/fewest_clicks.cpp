#include "game/minesweeper/solver/efficiency/fewest_clicks.hpp"

#include <algorithm>

#include "game/minesweeper/solver/efficiency/chord_choices.hpp"
#include "game/minesweeper/solver/efficiency/chord_sweep.hpp"
#include "game/minesweeper/solver/efficiency/clearing.hpp"
#include "game/minesweeper/solver/efficiency/sweep_order.hpp"

namespace mines {
namespace {

/// It goes on with the nearest chord that is open, so that it is easy to watch.
std::vector<Move> gameOfChords(const Minefield& field, const Units& units, std::vector<Cell> chords) {
    Clearing clearing(field);
    Cell last;
    while (!chords.empty()) {
        const auto next = std::ranges::min_element(chords, {}, [&](Cell cell) {
            return std::pair(!clearing.board().isOpen(cell), squaredDistance(cell, last));
        });
        last = *next;
        chords.erase(next);
        clearing.flagAndChord(last);
    }
    for (const Cell cell : units.cells()) clearing.open(cell);
    return clearing.moves();
}

}  // namespace

std::optional<std::vector<Move>> perfectGameOn(const Minefield& field, const std::stop_token& stop) {
    const Units units(field);
    const std::vector<Cell> choices = chordChoicesOn(field, units, stop);
    if (stop.stop_requested()) return std::nullopt;
    const auto steps = planSweep(field, units, sweepOrderOf(field, units, choices, stop));
    if (!steps) return std::nullopt;
    auto chords = sweepForChords(*steps, stop);
    if (!chords) return std::nullopt;
    return gameOfChords(field, units, std::move(*chords));
}

}  // namespace mines
