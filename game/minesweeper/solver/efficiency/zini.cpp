#include "game/minesweeper/solver/efficiency/zini.hpp"

#include <queue>
#include <tuple>

#include "game/minesweeper/solver/efficiency/clearing.hpp"
#include "game/minesweeper/solver/efficiency/units.hpp"

namespace mines {
namespace {

class ZiniPlayer {
public:
    ZiniPlayer(const Minefield& field, Zini kind) : field_(field), kind_(kind), units_(field), clearing_(field) {}

    int clicksToClear() {
        for (int opening = 0; kind_ == Zini::Human && opening < units_.openings(); ++opening)
            clearing_.open(units_.blankOf(opening));
        forEachPoint(field_.size(), [this](Cell cell) { offer(cell); });
        auto nextUnit = units_.cells().begin();
        while (!board().isOver() && !units_.cells().empty()) {
            if (const auto chord = takeBestChord()) {
                clearing_.flagAndChord(*chord);
            } else {
                clearing_.open(*nextUnit++);
            }
            for (const Cell changed : clearing_.takeChanged()) {
                offer(changed);
                forEachNeighbour(field_.size(), changed, [this](Cell next) { offer(next); });
            }
        }
        return static_cast<int>(clearing_.moves().size());
    }

private:
    struct Offer {
        int premium = 0;
        Cell cell;
        bool operator<(const Offer& other) const {
            return std::tuple(premium, other.cell.x, other.cell.y) < std::tuple(other.premium, cell.x, cell.y);
        }
    };

    const Board& board() const { return clearing_.board(); }

    /// The clicks that a chord there would save.
    int premiumOf(Cell cell) const {
        int premium = board().isOpen(cell) || units_.isLone(cell) ? -1 : -2;
        for (const int opening : units_.openingsAround(cell))
            premium += board().isOpen(units_.blankOf(opening)) ? 0 : 1;
        forEachNeighbour(field_.size(), cell, [&](Cell next) {
            if (board().cover(next) != Cover::Plain) return;
            if (field_.isMine(next)) --premium;
            if (units_.isLone(next)) ++premium;
        });
        return premium;
    }

    void offer(Cell cell) {
        if (!units_.isNumber(cell) || (kind_ == Zini::Human && !board().isOpen(cell))) return;
        if (const int premium = premiumOf(cell); premium >= 0) offers_.push({premium, cell});
    }

    std::optional<Cell> takeBestChord() {
        while (!offers_.empty()) {
            const Offer best = offers_.top();
            offers_.pop();
            if (best.premium == premiumOf(best.cell)) return best.cell;
        }
        return std::nullopt;
    }

    const Minefield& field_;
    Zini kind_;
    Units units_;
    Clearing clearing_;
    std::priority_queue<Offer> offers_;  ///< outdated ones too
};

}  // namespace

int ziniOf(const Minefield& field, Zini kind) {
    return ZiniPlayer(field, kind).clicksToClear();
}

}  // namespace mines
