#include "game/minesweeper/solver/efficiency/sweep_order.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "engine/core/lists.hpp"

namespace mines {
namespace {

/// The choices by their indices, and the ties between them. A tie is open while only some of its members are decided,
/// and the work at a step grows steeply with the ties that are open.
class Ties {
public:
    Ties(const Minefield& field, const Units& units, const std::vector<Cell>& choices) : ofChoice_(choices.size()) {
        engine::Grid<int> indexAt(field.size(), -1);
        for (int index = 0; index < std::ssize(choices); ++index) indexAt[choices[index]] = index;
        forEachPoint(field.size(), [&](Cell centre) {
            if (!field.isMine(centre) && !units.isLone(centre) && indexAt[centre] < 0) return;
            std::vector<int> members;
            if (indexAt[centre] >= 0) members.push_back(indexAt[centre]);
            forEachNeighbour(field.size(), centre, [&](Cell next) {
                if (indexAt[next] >= 0) members.push_back(indexAt[next]);
            });
            if (members.size() < 2) return;
            for (const int member : members) ofChoice_[member].push_back(static_cast<int>(members_.size()));
            members_.push_back(std::move(members));
        });
    }

    /// Choices that have to do with each other get the same number.
    std::vector<int> clusters() const {
        std::vector<int> cluster(ofChoice_.size(), -1);
        for (int first = 0; first < std::ssize(cluster); ++first) {
            for (std::vector waiting{first}; !waiting.empty();) {
                const int choice = waiting.back();
                waiting.pop_back();
                if (cluster[choice] >= 0) continue;
                cluster[choice] = first;
                for (const int tie : ofChoice_[choice]) engine::append(waiting, members_[tie]);
            }
        }
        return cluster;
    }

    /// Goes on from the first of `ranked` with whichever of the next `window` opens the fewest ties.
    std::vector<int> smoothed(std::vector<int> ranked, int window) const {
        std::vector<std::size_t> decided(members_.size());
        const auto change = [&](int choice) {
            int opened = 0;
            for (const int tie : ofChoice_[choice])
                opened += (decided[tie] == 0 ? 1 : 0) - (decided[tie] + 1 == members_[tie].size() ? 1 : 0);
            return opened;
        };
        for (auto next = ranked.begin(); next != ranked.end(); ++next) {
            const auto end = next + std::min<std::ptrdiff_t>(window, ranked.end() - next);
            const auto best = std::ranges::min_element(next, end, {}, change);
            std::rotate(next, best, best + 1);
            for (const int tie : ofChoice_[*next]) ++decided[tie];
        }
        return ranked;
    }

    double workOf(const std::vector<int>& order) const {
        constexpr double kGrowth = 1.3;
        std::vector<std::size_t> decided(members_.size());
        double step = 1;
        double total = 0;
        for (const int choice : order) {
            for (const int tie : ofChoice_[choice]) {
                if (decided[tie]++ == 0) step *= kGrowth;
                if (decided[tie] == members_[tie].size()) step /= kGrowth;
            }
            total += step;
        }
        return total;
    }

private:
    std::vector<std::vector<int>> members_;
    std::vector<std::vector<int>> ofChoice_;
};

}  // namespace

std::vector<Cell> assetsOf(const Minefield& field, const Units& units, Cell cell) {
    std::vector<Cell> assets;
    if (units.isLone(cell)) assets.push_back(cell);
    forEachNeighbour(field.size(), cell, [&](Cell next) {
        if (field.isMine(next) || units.isLone(next)) assets.push_back(next);
    });
    return assets;
}

std::vector<Cell> sweepOrderOf(const Minefield& field, const Units& units, const std::vector<Cell>& choices,
                               const std::stop_token& stop) {
    const Ties ties(field, units, choices);
    const std::vector<int> cluster = ties.clusters();
    std::vector<int> best;
    double least = 0;
    for (const Cell along : {Cell{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        for (const int across : {1, -1}) {
            if (!best.empty() && stop.stop_requested()) break;
            std::vector<int> ranked(choices.size());
            std::iota(ranked.begin(), ranked.end(), 0);
            std::ranges::sort(ranked, {}, [&](int index) {
                const auto [x, y] = choices[index];
                return std::tuple(cluster[index], along.x * x + along.y * y, across * (along.y * x + along.x * y));
            });
            for (const int window : {4, 8, 16, 32}) {
                std::vector<int> order = ties.smoothed(ranked, window);
                const double work = ties.workOf(order);
                if (!best.empty() && work >= least) continue;
                best = std::move(order);
                least = work;
            }
        }
    }
    std::vector<Cell> cells;
    cells.reserve(best.size());
    for (const int index : best) cells.push_back(choices[index]);
    return cells;
}

}  // namespace mines
