#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

// Clues of any kind, on any grid. Cells are numbered from 0.
namespace mines {

/// How the mines of a clue lie. With fewer than two, they count as together.
enum class Run { Any, Together, Apart };

/// The weighted count of the mines in these cells is one of these values.
struct Clue {
    std::vector<int> cells;
    std::vector<int> values;   ///< at least one, and none twice
    std::vector<int> weights;  ///< of each cell; empty if all are 1

    Run run = Run::Any;
    /// For a run: whether each cell is next to the following one, and the last next to the first.
    std::vector<bool> joinsNext;

    /// Like a number of the classic game.
    bool isPlain() const { return weights.empty() && values.size() == 1 && run == Run::Any; }
    int weightAt(std::size_t index) const { return weights.empty() ? 1 : weights[index]; }
};

struct ClueSet {
    int cellCount = 0;
    std::vector<Clue> clues;
    std::optional<int> total;        ///< of the mines in all cells
    std::optional<int> totalAsClue;  ///< the clue that repeats it, so that it can be weighed against another
};

enum class Known : std::uint8_t { Nothing, Mine, Safe };

constexpr Known oppositeOf(Known known) {
    return known == Known::Mine ? Known::Safe : Known::Mine;
}

/// The weighted count of the mines that are known.
int sumOf(const Clue& clue, std::span<const Known> known);
/// For an arrangement in which every cell is known.
bool fits(const Clue& clue, std::span<const Known> arrangement);
/// Takes the clue's own cells, in its order, and fills in some that its run decides. False if the run can't be, which
/// it may miss until all are known.
bool narrowByRun(const Clue& clue, std::span<Known> cells);

/// What follows for the cells of which nothing was known.
struct Entailed {
    bool contradiction = false;
    std::vector<int> mines;
    std::vector<int> safe;
};

/// All that these clues prove together. Its search has no limit, so it is for one or two.
Entailed entailedBy(std::span<const Clue* const> clues, std::span<const Known> known);

}  // namespace mines
