// A number is struck off if, whichever of its neighbours are chorded, a game loses nothing by leaving its chord out or
// by moving it to a neighbour that is still on the list. Striking one off can do the same for those near it.

#include "game/minesweeper/solver/efficiency/chord_choices.hpp"

#include <algorithm>
#include <bit>

namespace mines {
namespace {

/// A set of the 25 cells around the number in question.
using Patch = std::uint32_t;

constexpr Patch patchAt(Cell offset) {
    return Patch{1} << (5 * (offset.y + 2) + offset.x + 2);
}

/// The cell and its neighbours.
constexpr Patch blockAt(Cell offset) {
    constexpr Patch kTopLeftBlock = 0b00111'00111'00111;
    return kTopLeftBlock << (5 * (offset.y + 1) + offset.x + 1);
}

class ChordSite {
public:
    ChordSite(const Minefield& field, const Units& units, const engine::Grid<std::uint8_t>& listed, Cell centre)
        : openings_(static_cast<int>(units.openingsAround(centre).size())) {
        forEachPoint(engine::Rect{-2, -2, 5, 5}, [&](Cell offset) {
            const Cell cell = centre + offset;
            if (!field.size().contains(cell)) return;
            if (field.isMine(cell)) mines_ |= patchAt(offset);
            if (units.isLone(cell)) lone_ |= patchAt(offset);
        });
        forEachNeighbour(field.size(), centre, [&](Cell next) {
            if (listed[next] != 0) {
                const auto shared = std::ranges::count_if(units.openingsAround(next), [&](int opening) {
                    return std::ranges::count(units.openingsAround(centre), opening) > 0;
                });
                neighbours_.push_back({patchAt(next - centre), blockAt(next - centre), static_cast<int>(shared)});
            }
            if (!field.isMine(next)) return;
            bool own = true;
            forEachNeighbour(field.size(), next,
                             [&](Cell other) { own = own && (other == centre || listed[other] == 0); });
            ownMines_ += own ? 1 : 0;
        });
    }

    bool isNeedless() const { return isNeedlessBeside(0, 0, 0); }

private:
    struct Neighbour {
        Patch cell = 0;
        Patch block = 0;
        int sharedOpenings = 0;
    };

    /// Tries `chorded`, which reaches `reached`, and each way of adding neighbours from `first` on. The chord is needed
    /// most where it alone joins the others, so sets that hang together by themselves needn't be tried.
    bool isNeedlessBeside(Patch chorded, Patch reached, std::size_t first) const {
        if (!canDoWithout(chorded, reached)) return false;
        for (std::size_t index = first; index < neighbours_.size(); ++index) {
            const Neighbour& next = neighbours_[index];
            if ((next.cell & reached) != 0 || next.sharedOpenings > 0) continue;
            if (!isNeedlessBeside(chorded | next.cell, reached | next.block, index + 1)) return false;
        }
        return true;
    }

    bool canDoWithout(Patch chorded, Patch reached) const {
        constexpr Patch kOwn = blockAt({});
        const Patch onlyOurs = lone_ & kOwn & ~reached;
        // Leaving it out saves the chord, and the click that began its group.
        if (std::popcount(onlyOurs | chorded) + openings_ <= 2 + ownMines_) return true;
        return std::ranges::any_of(neighbours_, [&](const Neighbour& other) {
            const Patch moreFlags = mines_ & other.block & ~kOwn & ~reached;
            const Patch leftOut = (onlyOurs | chorded) & ~other.block;
            return std::popcount(moreFlags | leftOut) + openings_ - other.sharedOpenings <= ownMines_;
        });
    }

    int openings_;
    Patch mines_ = 0;
    Patch lone_ = 0;
    int ownMines_ = 0;  ///< that no other listed number touches
    std::vector<Neighbour> neighbours_;
};

}  // namespace

std::vector<Cell> chordChoicesOn(const Minefield& field, const Units& units, const std::stop_token& stop) {
    engine::Grid<std::uint8_t> listed(field.size());
    std::vector<Cell> choices;
    forEachPoint(field.size(), [&](Cell cell) {
        if (!units.isNumber(cell)) return;
        listed[cell] = 1;
        choices.push_back(cell);
    });
    const auto strikeOffIfNeedless = [&](Cell cell) {
        if (!stop.stop_requested() && ChordSite(field, units, listed, cell).isNeedless()) listed[cell] = 0;
        return listed[cell] == 0;
    };
    while (std::erase_if(choices, strikeOffIfNeedless) > 0) {
    }
    return choices;
}

}  // namespace mines
