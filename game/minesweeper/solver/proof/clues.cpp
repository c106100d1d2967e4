#include "game/minesweeper/solver/proof/clues.hpp"

#include <algorithm>
#include <map>

namespace mines {
namespace {

/// Cells with the same weights in all the clues are interchangeable, so it tries each number of mines for each such
/// group, and not each arrangement.
class GroupSearch {
public:
    GroupSearch(std::span<const Clue* const> clues, std::span<const Known> known) : clues_(clues), sums_(clues.size()) {
        std::map<int, std::vector<int>> weightsOfCells;
        for (std::size_t clue = 0; clue < clues.size(); ++clue) {
            for (std::size_t index = 0; index < clues[clue]->cells.size(); ++index) {
                const int cell = clues[clue]->cells[index];
                if (known[cell] == Known::Mine) sums_[clue] += clues[clue]->weightAt(index);
                if (known[cell] != Known::Nothing) continue;
                weightsOfCells.try_emplace(cell, clues.size()).first->second[clue] = clues[clue]->weightAt(index);
            }
        }
        for (const auto& [cell, weights] : weightsOfCells) {
            auto group = std::ranges::find(groups_, weights, &Group::weights);
            if (group == groups_.end()) group = groups_.insert(group, {weights});
            group->cells.push_back(cell);
        }
    }

    Entailed run() && {
        Entailed found{.contradiction = !fitsFrom(0)};
        if (found.contradiction) return found;
        for (const Group& group : groups_) {
            if (group.canHaveMine && group.canHaveSafeCell) continue;
            std::vector<int>& settled = group.canHaveMine ? found.mines : found.safe;
            settled.insert(settled.end(), group.cells.begin(), group.cells.end());
        }
        return found;
    }

private:
    struct Group {
        std::vector<int> weights;
        std::vector<int> cells;
        bool canHaveMine = false;
        bool canHaveSafeCell = false;
    };

    bool sumsAreAllowed() const {
        for (std::size_t clue = 0; clue < clues_.size(); ++clue) {
            if (std::ranges::count(clues_[clue]->values, sums_[clue]) == 0) return false;
        }
        return true;
    }

    void addMines(const Group& group, int mines) {
        for (std::size_t clue = 0; clue < clues_.size(); ++clue) sums_[clue] += mines * group.weights[clue];
    }

    bool fitsFrom(std::size_t next) {
        if (next == groups_.size()) return sumsAreAllowed();
        Group& group = groups_[next];
        bool fits = false;
        for (int mines = 0; mines <= std::ssize(group.cells); ++mines) {
            addMines(group, mines);
            if (fitsFrom(next + 1)) {
                fits = true;
                group.canHaveMine = group.canHaveMine || mines > 0;
                group.canHaveSafeCell = group.canHaveSafeCell || mines < std::ssize(group.cells);
            }
            addMines(group, -mines);
        }
        return fits;
    }

    std::span<const Clue* const> clues_;
    std::vector<int> sums_;
    std::vector<Group> groups_;
};

}  // namespace

Entailed entailedBy(std::span<const Clue* const> clues, std::span<const Known> known) {
    return GroupSearch(clues, known).run();
}

}  // namespace mines
