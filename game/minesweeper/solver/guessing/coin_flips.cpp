#include "game/minesweeper/solver/guessing/coin_flips.hpp"

namespace mines {
namespace {

using engine::Point;

/// A cell of a coin flip: a mine in one arrangement (+1) or in the other (-1).
struct Side {
    Square square = 0;
    int sign = 0;
};

bool canShowNumber(Fact fact) {
    return fact != Fact::Mine && fact != Fact::Outside;
}

bool holds(std::span<const Side> group, Square square) {
    return std::any_of(group.begin(), group.end(), [&](Side side) { return side.square == square; });
}

/// Whether every cell around the group that could ever show a number would show the same in both arrangements.
bool isSealed(const Knowledge& knowledge, std::span<const Side> group) {
    bool sealed = true;
    for (const Side side : group) {
        knowledge.forEach(side.square, 0xff, [&](Square watcher) {
            if (!sealed || !canShowNumber(knowledge.fact(watcher)) || holds(group, watcher)) return;
            int difference = 0;
            for (const Side other : group) {
                if (kingDistance(knowledge.cellOf(watcher), knowledge.cellOf(other.square)) == 1)
                    difference += other.sign;
            }
            sealed = difference == 0;
        });
    }
    return sealed;
}

/// The cells that are tied to `first` by numbers which need one mine in two cells.
std::vector<Side> chainFrom(const Knowledge& knowledge, Square first) {
    constexpr std::size_t kLongest = 24;
    std::vector<Side> chain{{first, 1}};
    for (std::size_t done = 0; done < std::min(chain.size(), kLongest); ++done) {
        const Side side = chain[done];
        knowledge.forEach(side.square, 0xff, [&](Square clue) {
            if (!knowledge.isClue(clue) || knowledge.need(clue) != 1 || sizeOf(knowledge.unknownAround(clue)) != 2)
                return;
            knowledge.forEach(clue, knowledge.unknownAround(clue), [&](Square other) {
                if (!holds(chain, other)) chain.push_back({other, -side.sign});
            });
        });
    }
    return chain;
}

/// Offsets from the top left cell.
struct ThreatShape {
    std::vector<Point> mines;
    std::vector<Point> safe;
    std::vector<Point> seal;
};

const std::array<ThreatShape, 3> kThreatShapes{{
    {{{0, 0}}, {{1, 0}}, {{-1, -1}, {-1, 0}, {-1, 1}, {2, -1}, {2, 0}, {2, 1}}},
    {{{0, 0}}, {{0, 1}}, {{-1, -1}, {0, -1}, {1, -1}, {-1, 2}, {0, 2}, {1, 2}}},
    {{{0, 0}, {1, 1}}, {{1, 0}, {0, 1}}, {{-1, -1}, {2, -1}, {-1, 2}, {2, 2}}},
}};

std::optional<CoinFlipThreat> threatAt(const Knowledge& knowledge, Square corner, const ThreatShape& shape,
                                       int mostMissing) {
    const auto factAt = [&](Point offset) { return knowledge.fact(knowledge.moved(corner, offset)); };
    const auto isUnknown = [&](Point offset) { return factAt(offset) == Fact::Unknown; };
    for (const Point offset : shape.seal) {
        if (isUnknown(offset) ? --mostMissing < 0 : canShowNumber(factAt(offset))) return std::nullopt;
    }
    if (!std::all_of(shape.mines.begin(), shape.mines.end(), isUnknown) ||
        !std::all_of(shape.safe.begin(), shape.safe.end(), isUnknown)) {
        return std::nullopt;
    }
    CoinFlipThreat threat;
    const auto add = [&](std::vector<Square>& to, const std::vector<Point>& offsets) {
        for (const Point offset : offsets) {
            if (isUnknown(offset)) to.push_back(knowledge.moved(corner, offset));
        }
    };
    add(threat.mines, shape.mines);
    add(threat.mines, shape.seal);
    add(threat.safe, shape.safe);
    return threat;
}

}  // namespace

std::optional<Square> findCoinFlip(Knowledge& knowledge) {
    for (const Square clue : knowledge.clues()) {
        if (knowledge.need(clue) != 1) continue;
        std::optional<Square> found;
        const NeighbourSet cells = knowledge.unknownAround(clue);
        knowledge.forEach(clue, cells, [&](Square first) {
            // Two cells side by side under this number hold one mine at most.
            for (const Point step : {Point{1, 0}, Point{0, 1}}) {
                const Square second = knowledge.moved(first, step);
                if (knowledge.fact(second) == Fact::Unknown &&
                    kingDistance(knowledge.cellOf(second), knowledge.cellOf(clue)) == 1 &&
                    isSealed(knowledge, std::array{Side{first, 1}, Side{second, -1}})) {
                    found = first;
                }
            }
        });
        if (found) return found;
        if (sizeOf(cells) != 2) continue;
        const auto chain = chainFrom(knowledge, knowledge.moved(clue, kDirections[std::countr_zero(cells)]));
        int balance = 0;  // if the arrangements differ in their number of mines, the counter may tell in the end
        for (const Side side : chain) balance += side.sign;
        if (balance == 0 && isSealed(knowledge, chain)) return chain[0].square;
    }
    return std::nullopt;
}

std::vector<CoinFlipThreat> findCoinFlipThreats(const Knowledge& knowledge, int mostMissing) {
    std::vector<CoinFlipThreat> threats;
    knowledge.forEachUnknown([&](Square corner) {
        for (const ThreatShape& shape : kThreatShapes) {
            if (auto threat = threatAt(knowledge, corner, shape, mostMissing)) threats.push_back(std::move(*threat));
        }
    });
    return threats;
}

bool isPlainlyDead(const Knowledge& knowledge, Square square) {
    const NeighbourSet around = knowledge.unknownAround(square);
    if (around == 0) return true;
    // It is also dead if some number already counts exactly its unknown neighbours.
    for (int offset = 0; offset < std::ssize(kNearby); ++offset) {
        const Square clue = knowledge.moved(square, kNearby[offset]);
        if (knowledge.fact(clue) != Fact::Open || seenFromHere(offset, knowledge.unknownAround(clue)) != around)
            continue;
        const int itself = kingDistance(kNearby[offset], {}) == 1 ? 1 : 0;
        if (sizeOf(knowledge.unknownAround(clue)) == sizeOf(around) + itself) return true;
    }
    return false;
}

}  // namespace mines
