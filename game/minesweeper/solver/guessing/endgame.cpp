#include "game/minesweeper/solver/guessing/endgame.hpp"

#include <deque>
#include <numeric>
#include <unordered_map>

namespace mines {
namespace {

/// What opening a cell shows in one arrangement: the mines among its neighbours in the region, or this.
constexpr std::uint8_t kBoom = 9;
constexpr std::size_t kMostArrangements = 60'000;

/// Lists arrangements by backtracking.
class ArrangementLister {
public:
    ArrangementLister(const Knowledge& knowledge, std::span<const Square> region, std::int64_t& steps)
        : knowledge_(knowledge),
          region_(region),
          steps_(steps),
          minesAround_(knowledge.squareCount()),
          decidedAround_(knowledge.squareCount()),
          isMine_(region.size()),
          shown_(region.size()) {}

    /// For each cell, what it shows in each arrangement. Incomplete if the steps ran out.
    std::vector<std::vector<std::uint8_t>> list(int mines) && {
        place(0, mines);
        return std::move(shown_);
    }

private:
    bool fits(Square square) const {
        bool fits = true;
        knowledge_.forEach(square, 0xff, [&](Square clue) {
            if (knowledge_.fact(clue) != Fact::Open) return;
            const int missing = knowledge_.need(clue) - minesAround_[clue];
            fits = fits && missing >= 0 && missing <= sizeOf(knowledge_.unknownAround(clue)) - decidedAround_[clue];
        });
        return fits;
    }

    void place(std::size_t index, int mines) {
        steps_ -= 16;
        if (steps_ < 0 || mines < 0 || mines > static_cast<int>(region_.size() - index)) return;
        if (index == region_.size()) {
            for (std::size_t cell = 0; cell < region_.size(); ++cell) {
                shown_[cell].push_back(isMine_[cell] != 0 ? kBoom
                                                          : static_cast<std::uint8_t>(minesAround_[region_[cell]]));
            }
            if (shown_[0].size() > kMostArrangements) steps_ = -1;
            return;
        }
        const auto add = [&](std::vector<int>& tally, int change) {
            knowledge_.forEach(region_[index], 0xff, [&](Square next) { tally[next] += change; });
        };
        add(decidedAround_, 1);
        for (const int mine : {0, 1}) {
            isMine_[index] = mine;
            if (mine != 0) add(minesAround_, 1);
            if (fits(region_[index])) place(index + 1, mines - mine);
        }
        add(minesAround_, -1);
        add(decidedAround_, -1);
    }

    const Knowledge& knowledge_;
    std::span<const Square> region_;
    std::int64_t& steps_;
    std::vector<int> minesAround_;
    std::vector<int> decidedAround_;
    std::vector<int> isMine_;
    std::vector<std::vector<std::uint8_t>> shown_;
};

/// Finds how many of a set of arrangements the best play wins.
class WinSearch {
public:
    using Arrangements = std::span<const std::uint16_t>;

    struct Best {
        int wins = 0;
        int cell = 0;
    };

    WinSearch(std::vector<std::vector<std::uint8_t>> shown, std::int64_t& steps)
        : shown_(std::move(shown)), steps_(steps) {}

    int arrangementCount() const { return static_cast<int>(shown_[0].size()); }

    Best solve(std::optional<int> first) {
        std::vector<std::uint16_t> all(arrangementCount());
        std::iota(all.begin(), all.end(), 0);
        std::vector<Option> cells(shown_.size());
        for (int cell = 0; cell < std::ssize(cells); ++cell) cells[cell] = {cell};
        if (!first) return search(all, cells, 0, 0);
        levels_.push_back({cells});
        const auto safe = std::ssize(all) - std::ranges::count(shown_[*first], kBoom);
        return {winsAfter({*first, static_cast<int>(safe)}, all, 0, 0), *first};
    }

private:
    struct Option {
        int cell = 0;
        int safe = 0;  ///< in so many of the arrangements
    };
    struct Level {
        std::vector<Option> options;
        std::vector<std::uint16_t> sorted;
    };
    struct Known {
        int wins = 0;
        bool exact = false;  ///< else it is only an upper bound
    };

    /// The result is exact if it is above `floor`; otherwise it only says that the truth is no higher than `floor`.
    int winsOf(Arrangements arrangements, std::span<const Option> cells, std::size_t depth, int floor) {
        if (arrangements.size() == 1 || steps_ < 0) return 1;
        if (arrangements.size() <= 3) return search(arrangements, cells, depth, floor).wins;
        std::uint64_t key = 0;
        for (const std::uint16_t arrangement : arrangements) key += engine::scramble(arrangement + 1);
        if (const auto known = known_.find(key);
            known != known_.end() && (known->second.exact || known->second.wins <= floor)) {
            return known->second.wins;
        }
        const int wins = search(arrangements, cells, depth, floor).wins;
        known_[key] = {std::max(wins, floor), wins > floor};
        return wins;
    }

    Best search(Arrangements arrangements, std::span<const Option> cells, std::size_t depth, int floor) {
        if (levels_.size() <= depth) levels_.emplace_back();
        std::vector<Option>& options = levels_[depth].options;
        options.clear();
        const int count = static_cast<int>(arrangements.size());
        steps_ -= (count + 4) * std::ssize(cells) + 40;

        // A cell that can show only one number teaches nothing, now or later.
        Option safestDead;
        for (const Option option : cells) {
            const std::uint8_t* shows = shown_[option.cell].data();
            unsigned numbers = 0;
            int safe = 0;
            for (const std::uint16_t arrangement : arrangements) {
                numbers |= 1U << shows[arrangement];
                safe += shows[arrangement] != kBoom ? 1 : 0;
            }
            numbers &= ~(1U << kBoom);
            if ((numbers & (numbers - 1)) != 0) {
                options.push_back({option.cell, safe});
            } else if (safe > safestDead.safe) {
                safestDead = {option.cell, safe};
            }
        }
        if (options.empty()) return {1, safestDead.cell};
        std::sort(options.begin(), options.end(),
                  [](Option a, Option b) { return a.safe != b.safe ? a.safe > b.safe : a.cell < b.cell; });

        Best best{0, options[0].cell};
        for (const Option option : options) {
            const int bar = std::max(best.wins, floor);
            if (option.safe <= bar || steps_ < 0) break;
            if (const int wins = winsAfter(option, arrangements, depth, bar); wins > bar) best = {wins, option.cell};
            if (option.safe == count) break;  // looking under a safe cell never hurts
        }
        return best;
    }

    /// Gives up, and returns 0, once the cell can't win more than `bar`.
    int winsAfter(Option option, Arrangements arrangements, std::size_t depth, int bar) {
        Level& level = levels_[depth];
        const std::uint8_t* shows = shown_[option.cell].data();
        std::array<int, kBoom + 2> starts{};
        for (const std::uint16_t arrangement : arrangements) ++starts[shows[arrangement] + 1];
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        level.sorted.resize(arrangements.size());
        auto next = starts;
        for (const std::uint16_t arrangement : arrangements) level.sorted[next[shows[arrangement]]++] = arrangement;

        int possible = option.safe;
        for (int number = 0; number < kBoom; ++number) {
            const Arrangements group =
                Arrangements(level.sorted).subspan(starts[number], starts[number + 1] - starts[number]);
            if (group.empty()) continue;
            possible -= static_cast<int>(group.size());
            const int floor = std::max(0, bar - possible);
            const int wins = winsOf(group, level.options, depth + 1, floor);
            if (wins <= floor) return 0;
            possible += wins;
        }
        return possible;
    }

    std::vector<std::vector<std::uint8_t>> shown_;
    std::int64_t& steps_;
    std::deque<Level> levels_;  ///< a deque, so that growing it leaves the shallower ones in place
    std::unordered_map<std::uint64_t, Known> known_;
};

}  // namespace

std::optional<EndgameMove> searchEndgame(const Knowledge& knowledge, std::span<const Square> region, int mines,
                                         std::int64_t steps, std::optional<Square> first) {
    WinSearch search(ArrangementLister(knowledge, region, steps).list(mines), steps);
    if (steps < 0 || search.arrangementCount() == 0) return std::nullopt;
    const WinSearch::Best best = search.solve(
        first ? std::optional(static_cast<int>(std::ranges::find(region, *first) - region.begin())) : std::nullopt);
    if (steps < 0) return std::nullopt;
    return EndgameMove{region[best.cell], static_cast<double>(best.wins) / search.arrangementCount()};
}

}  // namespace mines
