#include "game/minesweeper/solver/efficiency/sweep_plan.hpp"

#include <algorithm>
#include <bit>

#include "game/minesweeper/solver/efficiency/sweep_order.hpp"

namespace mines {
namespace {

class SlotPool {
public:
    /// Gives `holder` a bit unless it has one, and returns it.
    Slots lend(Slots& holder) {
        if (holder != 0) return holder;
        holder = free_ & -free_;
        free_ &= ~holder;
        ranOut_ = ranOut_ || holder == 0;
        return holder;
    }
    void takeBack(Slots slots) { free_ |= slots; }
    bool ranOut() const { return ranOut_; }

private:
    Slots free_ = ~Slots{0};
    bool ranOut_ = false;
};

class SweepPlanner {
public:
    SweepPlanner(const Minefield& field, const Units& units, const std::vector<Cell>& order)
        : field_(field),
          units_(units),
          stepOf_(field.size(), -1),
          lastUse_(field.size()),
          assetBit_(field.size()),
          linkBit_(field.size()),
          lastBorder_(units.openings()),
          openingBit_(units.openings()) {
        for (int index = 0; index < std::ssize(order); ++index) {
            stepOf_[order[index]] = index;
            for (const Cell asset : assetsOf(field, units, order[index])) lastUse_[asset] = index;
            for (const int opening : units.openingsAround(order[index])) lastBorder_[opening] = index;
        }
    }

    std::optional<SweepStep> stepFor(Cell cell) {
        SweepStep step{cell};
        addAssets(step);
        addLinks(step);
        if (assets_.ranOut() || links_.ranOut()) return std::nullopt;
        std::erase(linkedCells_, cell);
        std::erase_if(linkedOpenings_,
                      [&](int opening) { return (openingBit_[opening] & step.finishedOpenings) != 0; });
        addTouchingLinks(step);
        assets_.takeBack(step.finishedAssets);
        links_.takeBack(step.link | step.finishedOpenings);
        return step;
    }

private:
    void addAssets(SweepStep& step) {
        for (const Cell asset : assetsOf(field_, units_, step.cell)) {
            const bool isNew = assetBit_[asset] == 0;
            const Slots bit = assets_.lend(assetBit_[asset]);
            (field_.isMine(asset) ? step.mines : step.loneNumbers) |= bit;
            if (isNew && !field_.isMine(asset)) step.newLoneNumbers |= bit;
            if (lastUse_[asset] == stepOf_[step.cell]) step.finishedAssets |= bit;
        }
    }

    Slots linkTo(Cell cell) {
        if (linkBit_[cell] == 0) linkedCells_.push_back(cell);
        return links_.lend(linkBit_[cell]);
    }

    void addLinks(SweepStep& step) {
        const int now = stepOf_[step.cell];
        step.link = linkTo(step.cell);
        forEachNeighbour(field_.size(), step.cell, [&](Cell next) {
            if (stepOf_[next] > now) step.reach |= linkTo(next);
        });
        for (const int opening : units_.openingsAround(step.cell)) {
            if (openingBit_[opening] == 0) linkedOpenings_.push_back(opening);
            step.reach |= links_.lend(openingBit_[opening]);
            if (lastBorder_[opening] == now) step.finishedOpenings |= openingBit_[opening];
        }
        for (const int opening : linkedOpenings_) {
            SweepStep::Opening entry{openingBit_[opening], openingBit_[opening]};
            for (const Cell cell : linkedCells_) {
                if (std::ranges::count(units_.openingsAround(cell), opening) > 0) entry.withBorder |= linkBit_[cell];
            }
            if ((step.reach & entry.own) != 0) step.reach |= entry.withBorder;
            step.openings.push_back(entry);
        }
    }

    void addTouchingLinks(SweepStep& step) const {
        for (const Cell cell : linkedCells_) {
            Slots& touching = step.touching[std::countr_zero(linkBit_[cell])];
            for (const Cell other : linkedCells_) {
                if (kingDistance(cell, other) <= 1) touching |= linkBit_[other];
            }
        }
        for (const auto& [own, withBorder] : step.openings) {
            for (Slots rest = withBorder; rest != 0; rest &= rest - 1)
                step.touching[std::countr_zero(rest)] |= withBorder;
        }
    }

    const Minefield& field_;
    const Units& units_;
    engine::Grid<int> stepOf_;
    engine::Grid<int> lastUse_;
    engine::Grid<Slots> assetBit_;
    engine::Grid<Slots> linkBit_;
    std::vector<int> lastBorder_;
    std::vector<Slots> openingBit_;
    SlotPool assets_;
    SlotPool links_;
    std::vector<Cell> linkedCells_;
    std::vector<int> linkedOpenings_;
};

}  // namespace

std::optional<std::vector<SweepStep>> planSweep(const Minefield& field, const Units& units,
                                                const std::vector<Cell>& order) {
    SweepPlanner planner(field, units, order);
    std::vector<SweepStep> steps;
    for (const Cell cell : order) {
        auto step = planner.stepFor(cell);
        if (!step) return std::nullopt;
        steps.push_back(std::move(*step));
    }
    return steps;
}

}  // namespace mines
