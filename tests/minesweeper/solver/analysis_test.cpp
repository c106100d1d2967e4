// What the analysis says of a cell and of an impossible position, against every arrangement.
#include <map>

#include "game/minesweeper/solver/counting/clash.hpp"
#include "game/minesweeper/solver/guessing/cell_forecast.hpp"
#include "tests/minesweeper/solver/brute_force.hpp"
#include "tests/support/test.hpp"

namespace mines {
namespace {

TEST_CASE("forecast: each number's chance, and that of winning, are those of trying everything") {
    for (Seed seed = 0; seed < 60; ++seed) {
        const Position position = playedPosition(seed, 7);
        const Arrangements all = arrangementsOf(position);
        const auto share = [&](auto count) {
            return doctest::Approx(static_cast<double>(count) / static_cast<double>(all.size()));
        };
        for (const Cell cell : coveredCells(position)) {
            const CellForecast forecast = forecastAt(position, cell).value();
            CHECK(forecast.mine == share(minesUnder(cell, all)));
            for (int number = 0; number <= 8; ++number) {
                const auto shows = [&](const auto& mines) {
                    return !holdsCell(mines, cell) && numberAt(cell, mines) == number;
                };
                CHECK(forecast.numbers[number] == share(std::ranges::count_if(all, shows)));
            }
            CHECK(forecast.winChance.value_or(0) == share(winsByOpening(cell, all, coveredCells(position))));
        }
    }
}

TEST_CASE("clash: the numbers that are lit can't hold together, the rest can, and a total that is offered fits") {
    std::map<std::size_t, int> sizes;
    for (Seed seed = 0; seed < 600; ++seed) {
        engine::Random random(seed);
        Position position = playedPosition(seed, 9);
        auto numbers = cellsWhere(position.cells.size(), [&](Cell cell) { return isNumber(position.cells[cell]); });
        position.cells[numbers[random.below(static_cast<int>(numbers.size()))]] = static_cast<Sight>(random.below(4));
        position.mines += random.below(3);
        if (!arrangementsOf(position).empty()) continue;

        const Clash clash = clashIn(position);
        ++sizes[std::min<std::size_t>(2, clash.numbers.size())];
        std::erase_if(numbers, [&](Cell cell) { return holdsCell(clash.numbers, cell); });
        CHECK_FALSE(arrangementsOf(coveredCells(position), numbers, position, {}).empty());
        if (clash.numbers.empty()) {
            position.mines = clash.nearestTotal.value();
            CHECK_FALSE(arrangementsOf(position).empty());
        } else {
            CHECK(arrangementsOf(coveredCells(position), clash.numbers, position, {}).empty());
        }
    }
    CHECK(sizes.size() == 3);
    CHECK(clashIn(parsePosition("6x2x2\nHHHHHH\n03HHH1")).numbers.size() == 2);
}

}  // namespace

}  // namespace mines
