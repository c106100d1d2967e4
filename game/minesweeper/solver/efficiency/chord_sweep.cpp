// A game is fixed by the numbers that it chords. Over 3BV, it pays a click for each chord and each flag, and one to
// begin each group of chords that lead to one another; it saves one for each lone number and each opening that a chord
// opens. The sweep decides on one number after another. All that the rest of the board needs to know of the decisions
// so far is at their edge: which assets are still of use, and which links each group reaches. So it keeps one *outline*
// for each such edge, and drops those that another beats whatever is decided later.

#include "game/minesweeper/solver/efficiency/chord_sweep.hpp"

#include "game/minesweeper/solver/efficiency/outlines.hpp"

namespace mines {
namespace {

class ChordSweep {
public:
    /// Says whether it got through within the budget.
    bool decide(const SweepStep& step) {
        next_.all.clear();
        next_.groups.clear();
        for (Outline outline : present_.all) {
            outline.assets |= step.newLoneNumbers;
            extend(outline, step, Decision::Leave);
            extend(outline, step, Decision::Chord);
        }
        std::swap(present_, next_);
        dropBeaten(present_, step, budget_);
        return budget_ >= 0;
    }

    std::vector<Cell> chords() const {
        std::vector<Cell> cells;
        for (int at = present_.all[0].lastChord; at >= 0; at = trail_[at].before) cells.push_back(trail_[at].cell);
        return cells;
    }

private:
    enum class Decision { Leave, Chord };

    struct Chord {
        Cell cell;
        int before = -1;
    };

    void extend(Outline outline, const SweepStep& step, Decision decision) {
        const bool chords = decision == Decision::Chord;
        const auto before = present_.groupsOf(outline);
        outline.firstGroup = static_cast<int>(next_.groups.size());
        outline.groups = 0;
        outline.links = 0;
        Slots joined = step.reach;
        for (Slots group : before) {
            for (const auto& [own, withBorder] : step.openings) group |= (group & own) != 0 ? withBorder : 0;
            if (chords && (group & step.link) != 0) {
                joined |= group;
                --outline.clicks;
            } else {
                addGroup(outline, group, step);
            }
        }
        if (chords) {
            outline.clicks += 2 + countOf(step.mines & ~outline.assets) - countOf(step.loneNumbers & outline.assets);
            outline.assets = (outline.assets | step.mines) & ~step.loneNumbers;
            addGroup(outline, joined, step);
            trail_.push_back({step.cell, outline.lastChord});
            outline.lastChord = static_cast<int>(trail_.size()) - 1;
        }
        outline.assets &= ~step.finishedAssets;
        next_.all.push_back(outline);
    }

    /// An opening's click is saved when the group has no more to do with it, or with anything else.
    void addGroup(Outline& outline, Slots group, const SweepStep& step) {
        outline.clicks -= countOf(group & step.finishedOpenings);
        group &= ~(step.link | step.finishedOpenings);
        if (group == 0) return;
        for (const auto& [own, withBorder] : step.openings) {
            if (group != (withBorder & ~step.link)) continue;
            --outline.clicks;
            return;
        }
        next_.groups.push_back(group);
        ++outline.groups;
        outline.links |= group;
    }

    Outlines present_{{Outline{}}};
    Outlines next_;
    std::vector<Chord> trail_;
    std::int64_t budget_ = 16'000'000;
};

}  // namespace

std::optional<std::vector<Cell>> sweepForChords(std::span<const SweepStep> steps, const std::stop_token& stop) {
    ChordSweep sweep;
    for (const SweepStep& step : steps) {
        if (stop.stop_requested() || !sweep.decide(step)) return std::nullopt;
    }
    return sweep.chords();
}

}  // namespace mines
