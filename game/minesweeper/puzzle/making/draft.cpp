#include "game/minesweeper/puzzle/making/draft.hpp"

#include <algorithm>
#include <numeric>

#include "engine/core/lists.hpp"
#include "game/minesweeper/puzzle/arrangement.hpp"

namespace mines::puzzles {
namespace {

using engine::Point;

constexpr auto kCrossReach = std::to_array<Point>({{0, -2}, {0, -1}, {-2, 0}, {-1, 0}, {1, 0}, {2, 0}, {0, 1}, {0, 2}});
constexpr auto kKnightReach =
    std::to_array<Point>({{-1, -2}, {1, -2}, {-2, -1}, {2, -1}, {-2, 1}, {2, 1}, {-1, 2}, {1, 2}});
constexpr auto kBlock = std::to_array<Point>({{0, 0}, {1, 0}, {0, 1}, {1, 1}});
constexpr auto kWaysOfARow = std::to_array<Point>({{1, 0}, {0, 1}, {1, 1}, {-1, 1}});

/// The cells of a tiling of squares, by column and row. Some may be missing.
class SquareCells {
public:
    explicit SquareCells(const Tiling& tiling)
        : tiling_(tiling), size_(tiling.squares.value_or(engine::Size{})), cells_(size_.area(), -1) {
        for (int cell = 0; tiling.squares && cell < std::ssize(tiling.cells); ++cell)
            cells_[placeOf(cell).y * size_.w + placeOf(cell).x] = cell;
    }

    Point placeOf(int cell) const {
        const Point middle = middleOf(tiling_.cells[cell]);
        return {middle.x / kCellUnits, middle.y / kCellUnits};
    }

    /// Each once, in order.
    std::vector<int> around(int cell, std::span<const Point> offsets) const {
        std::vector<int> found;
        for (const Point offset : offsets) {
            Point place = placeOf(cell) + offset;
            if (tiling_.period) place = {(place.x + size_.w) % size_.w, (place.y + size_.h) % size_.h};
            if (size_.contains(place)) found.push_back(cells_[place.y * size_.w + place.x]);
        }
        std::erase(found, -1);
        std::ranges::sort(found);
        found.erase(std::unique(found.begin(), found.end()), found.end());
        return found;
    }

private:
    const Tiling& tiling_;
    engine::Size size_;
    std::vector<int> cells_;
};

void addNumbers(Puzzle& draft, const Tiling& tiling, const SquareCells& squares) {
    const bool isDouble = draft.rules.contains(Rule::Double);
    const bool hasShades = isDouble || draft.rules.contains(Rule::Difference);
    const auto isDark = [&](int cell) { return (squares.placeOf(cell).x + squares.placeOf(cell).y) % 2 == 1; };
    for (int cell = 0; cell < std::ssize(draft.cells); ++cell) {
        Clue clue{tiling.neighbours[cell]};
        if (draft.rules.contains(Rule::Cross)) clue.cells = squares.around(cell, kCrossReach);
        if (draft.rules.contains(Rule::Knight)) clue.cells = squares.around(cell, kKnightReach);
        if (hasShades) {
            if (isDark(cell)) draft.cells[cell].shade = Shade::Dark;
            for (const int other : clue.cells)
                clue.weights.push_back(isDouble ? (isDark(other) ? 2 : 1) : (isDark(other) ? 1 : -1));
        }
        draft.clues.push_back({.clue = std::move(clue), .shownBy = cell});
    }
}

/// Each colour grows in two patches. About half of the cells stay without one.
void addColours(Puzzle& draft, const Tiling& tiling, engine::Random& random) {
    constexpr int kPatchesInABoard = 12;
    const int count = static_cast<int>(draft.cells.size());
    const auto isColoured = [&](int cell) { return draft.cells[cell].colour != Colour::None; };
    for (const Colour colour : {Colour::Orange, Colour::Green, Colour::Violet}) {
        Clue clue;
        for (int patch = 0; patch < 2; ++patch) {
            std::vector<int> next;
            for (int grown = 0; grown < (count + kPatchesInABoard / 2) / kPatchesInABoard; ++grown) {
                std::erase_if(next, isColoured);
                while (next.empty() || isColoured(next[0])) next = {random.below(count)};
                const int cell = next[random.below(static_cast<int>(next.size()))];
                draft.cells[cell].colour = colour;
                clue.cells.push_back(cell);
                engine::append(next, tiling.neighbours[cell]);
            }
        }
        std::ranges::sort(clue.cells);
        draft.clues.push_back({ClueKind::Colour, std::move(clue)});
    }
}

void addLocalLaws(Puzzle& draft, const SquareCells& squares) {
    const auto add = [&](Rule rule, std::span<const Point> shape, const std::vector<int>& values) {
        for (int cell = 0; draft.rules.contains(rule) && cell < std::ssize(draft.cells); ++cell) {
            std::vector<int> cells = squares.around(cell, shape);
            if (cells.size() == shape.size()) draft.laws.push_back({rule, {std::move(cells), values}});
        }
    };
    add(Rule::Blocks, kBlock, {1, 2, 3, 4});
    for (const Point way : kWaysOfARow) add(Rule::NoThree, std::array{Point{}, way, way * 2}, {0, 1, 2});
}

void addBalance(Puzzle& draft, const SquareCells& squares, int side, int minePercent) {
    const int count = static_cast<int>(draft.cells.size());
    const int inEach = (count * minePercent / side + 50) / 100;
    std::vector<Law> rowsAndColumns(2 * static_cast<std::size_t>(side), {Rule::Balance, {.values = {inEach}}});
    for (int cell = 0; cell < count; ++cell) {
        rowsAndColumns[squares.placeOf(cell).y].clue.cells.push_back(cell);
        rowsAndColumns[side + squares.placeOf(cell).x].clue.cells.push_back(cell);
    }
    engine::append(draft.laws, rowsAndColumns);
}

}  // namespace

Puzzle draftOn(const Tiling& tiling, const RuleSet& rules, int minePercent, engine::Random& random) {
    Puzzle draft{.period = tiling.period, .rules = rules};
    for (const Polygon& shape : tiling.cells) draft.cells.push_back({shape});
    const SquareCells squares(tiling);
    addNumbers(draft, tiling, squares);
    for (const Tiling::Line& line : tiling.lines) {
        if (rules.contains(Rule::Lines) && line.cells.size() > 1)
            draft.clues.push_back({.kind = ClueKind::Line, .clue = {line.cells}, .label = line.label});
    }
    if (rules.contains(Rule::Colours)) addColours(draft, tiling, random);
    Clue total{std::vector<int>(draft.cells.size())};
    std::iota(total.cells.begin(), total.cells.end(), 0);
    draft.clues.push_back({ClueKind::Total, std::move(total)});
    addLocalLaws(draft, squares);
    if (rules.contains(Rule::Balance)) addBalance(draft, squares, tiling.squares->w, minePercent);
    return draft;
}

std::optional<Settled> drawMines(const Puzzle& draft, int minePercent, std::span<const int> safe,
                                 engine::Random& random) {
    constexpr int kDeadEnds = 300;
    Settled mines(draft.cells.size());
    for (const int cell : safe) mines[cell] = Known::Safe;
    mines = withMinesAtRandom(mines, (static_cast<int>(mines.size()) * minePercent + 50) / 100, random);

    ClueSearch search = searchOfLaws(draft, mines);
    for (const int cell : safe) search.setFixed(cell, true);
    if (search.find({}, kDeadEnds) != ClueSearch::Outcome::Found) return std::nullopt;
    search.adoptChanges();
    return search.guess();
}

ClueSearch searchOfLaws(const Puzzle& draft, const Settled& mines) {
    std::vector<const Clue*> laws;
    laws.reserve(draft.laws.size());
    for (const Law& law : draft.laws) laws.push_back(&law.clue);
    ClueSearch search(laws, mines);
    for (int law = 0; law < std::ssize(laws); ++law) search.heed(law, ClueSearch::Heed::Required);
    return search;
}

void layMines(Puzzle& draft, const Settled& mines, std::uint64_t lies) {
    for (std::size_t cell = 0; cell < mines.size(); ++cell) draft.cells[cell].isMine = mines[cell] == Known::Mine;
    const bool areLiars = draft.rules.contains(Rule::Liar);
    for (PuzzleClue& clue : draft.clues) {
        const int sum = sumOf(clue.clue, mines);
        std::vector<int>& values = clue.clue.values;
        clue.number = std::abs(sum);
        values = {clue.number};
        if (clue.kind != ClueKind::Number) continue;
        if (areLiars) {
            clue.number += sum == 0 || engine::scramble(lies + *clue.shownBy) % 2 == 0 ? 1 : -1;
            values = {clue.number + 1};
            if (clue.number > 0) values.insert(values.begin(), clue.number - 1);
        } else if (sum != 0 && draft.rules.contains(Rule::Difference)) {
            values = {-clue.number, clue.number};
        }
    }
}

}  // namespace mines::puzzles
