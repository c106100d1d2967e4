// An outline is beaten by one whose lead in clicks covers all that it could still make up: a click for each asset that
// only it has, and whatever its groups can join that the other's can't.

#include "game/minesweeper/solver/efficiency/outlines.hpp"

#include <algorithm>
#include <bit>

namespace mines {
namespace {

template <class Visit>
void forEachSlot(Slots slots, Visit visit) {
    for (; slots != 0; slots &= slots - 1) visit(std::countr_zero(slots));
}

/// At most how many separate groups of later chords can hold one of `links`.
inline int piecesOf(Slots links, const SweepStep& step) {
    int pieces = 0;
    for (; links != 0; ++pieces) {
        for (Slots joined = links; joined != 0;) {
            const Slots link = joined & -joined;
            joined &= step.touching[std::countr_zero(link)] & ~link;
            links &= ~link;
        }
    }
    return pieces;
}

/// Whether `theirs` can never save more than `lead` clicks over `ours`. A group saves a click for each later group that
/// it joins. One of ours can stand in for it, but for the links that it lacks, and for a click if it has done so
/// before.
bool groupsKeepLead(std::span<const Slots> ours, std::span<const Slots> theirs, int lead, const SweepStep& step) {
    Slots used = 0;
    for (const Slots wanted : theirs) {
        int loss = piecesOf(wanted, step);
        Slots standIn = 0;
        for (std::size_t index = 0; index < ours.size() && loss > 0; ++index) {
            if ((ours[index] & wanted) == 0) continue;
            const int lossWithIt = piecesOf(wanted & ~ours[index], step) + static_cast<int>(used >> index & 1);
            if (lossWithIt >= loss) continue;
            loss = lossWithIt;
            standIn = Slots{1} << index;
        }
        used |= standIn;
        lead -= loss;
        if (lead < 0) return false;
    }
    return true;
}

/// Up to 64 outlines, stored across: each word has a bit for each of them. So one pass tests them all.
class RivalBatch {
public:
    static constexpr std::size_t kSize = 64;
    static constexpr int kMostBehind = 15;

    /// `behind` is how many clicks it has more than the best.
    void add(const Outline& outline, int behind) {
        const Slots bit = members_ + 1;
        members_ |= bit;
        forEachSlot(outline.assets, [&](int slot) { withAsset_[slot] |= bit; });
        forEachSlot(outline.links, [&](int slot) { withLink_[slot] |= bit; });
        forEachSlot(static_cast<Slots>(behind), [&](int digit) { behind_[digit] |= bit; });
    }

    /// Those that may beat an outline: they lead by a click for each asset that they lack, and for each group whose
    /// links they lack.
    Slots threatsTo(const Outline& outline, std::span<const Slots> groups, int behind) const {
        auto sums = behind_;
        Slots out = ~members_;
        const auto addOneFor = [&](Slots carry) {
            for (Slots& digit : sums) {
                digit ^= carry;
                carry &= ~digit;
            }
            out |= carry;
        };
        forEachSlot(outline.assets, [&](int slot) { addOneFor(~withAsset_[slot]); });
        for (const Slots group : groups) {
            Slots lacking = 0;
            forEachSlot(group, [&](int slot) { lacking |= ~withLink_[slot]; });
            addOneFor(lacking);
        }
        Slots greater = 0;
        for (const Slots digit : sums) {
            greater = behind % 2 == 1 ? greater & digit : greater | digit;
            behind /= 2;
        }
        return ~(out | greater);
    }

private:
    Slots members_ = 0;
    std::array<Slots, 4> behind_{};  ///< binary digits, the lowest first
    std::array<Slots, 64> withAsset_{};
    std::array<Slots, 64> withLink_{};
};

/// So that an outline comes after those that are likely to beat it.
std::vector<Outline> bestFirst(const std::vector<Outline>& outlines) {
    std::vector<std::pair<int, int>> order;
    order.reserve(outlines.size());
    for (const Outline& outline : outlines)
        order.emplace_back(256 * outline.clicks - countOf(outline.assets) - countOf(outline.links), order.size());
    std::ranges::sort(order);
    std::vector<Outline> sorted;
    sorted.reserve(outlines.size());
    for (const auto& [rank, index] : order) sorted.push_back(outlines[index]);
    return sorted;
}

}  // namespace

void dropBeaten(Outlines& outlines, const SweepStep& step, std::int64_t& budget) {
    constexpr int kWorkOfAnOutline = 4;
    const std::vector<Outline> sorted = bestFirst(outlines.all);
    std::vector<Outline>& kept = outlines.all;
    kept.clear();
    std::vector<RivalBatch> batches;
    const auto isBeaten = [&](const Outline& outline, int behind) {
        const auto groups = outlines.groupsOf(outline);
        for (std::size_t batch = 0; batch < batches.size(); ++batch) {
            --budget;
            for (Slots threats = batches[batch].threatsTo(outline, groups, behind); threats != 0;
                 threats &= threats - 1) {
                --budget;
                const Outline& rival = kept[batch * RivalBatch::kSize + std::countr_zero(threats)];
                const int lead = outline.clicks - rival.clicks - countOf(outline.assets & ~rival.assets);
                if (lead >= 0 && groupsKeepLead(outlines.groupsOf(rival), groups, lead, step)) return true;
            }
        }
        return false;
    };
    for (const Outline& outline : sorted) {
        budget -= kWorkOfAnOutline;
        if (budget < 0) return;
        const int behind = std::min(RivalBatch::kMostBehind, outline.clicks - sorted[0].clicks);
        if (isBeaten(outline, behind)) continue;
        if (kept.size() % RivalBatch::kSize == 0) batches.emplace_back();
        batches.back().add(outline, behind);
        kept.push_back(outline);
    }
}

}  // namespace mines
