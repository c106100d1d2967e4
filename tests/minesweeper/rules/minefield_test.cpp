#include "game/minesweeper/rules/notation.hpp"
#include "tests/support/boards.hpp"

namespace mines {

TEST_CASE("mines: every board that the start rule allows is equally likely") {
    // Two mines in 12 cells, in the 11 besides the corner, and in the 8 away from it.
    for (const auto& [start, possible] :
         {std::pair{StartRule::Luck, 66}, {StartRule::Safe, 55}, {StartRule::Opening, 28}}) {
        constexpr int kEach = 300;
        std::map<std::string, int> counts;
        for (int seed = 0; seed < possible * kEach; ++seed) {
            ++counts[layMines({{4, 3, 2}, {start}, static_cast<Seed>(seed)}, {0, 0}).bits()];
        }
        CHECK(std::ssize(counts) == possible);
        double chiSquare = 0;
        for (const auto& [bits, count] : counts) chiSquare += std::pow(count - kEach, 2) / kEach;
        CHECK(chiSquare < possible + 4 * std::sqrt(2 * possible));
    }
}

TEST_CASE("mines: by default the first move is pure luck") {
    int losses = 0;
    for (Seed seed = 0; seed < 2000; ++seed) {
        Board board({.seed = seed});
        board.play({Action::Open, {15, 8}});
        losses += board.phase() == Phase::Lost ? 1 : 0;
    }
    CHECK(losses / 2000.0 == doctest::Approx(99.0 / 480).epsilon(0.025));
    CHECK(layMines({.seed = 3}, {0, 0}) == layMines({.seed = 3}, {9, 9}));
}

TEST_CASE("mines: a start is as open as the mines allow") {
    for (Seed seed = 0; seed < 50; ++seed) {
        const Cell first{static_cast<int>(seed % 9), static_cast<int>(seed / 9)};
        int neighbours = 0;
        forEachNeighbour(kBeginner.size(), first, [&](Cell) { ++neighbours; });
        for (const int mines : {10, 72, 75, 80}) {
            const Minefield field = layMines({{9, 9, mines}, {StartRule::Opening}, seed}, first);
            const std::string bits = field.bits();
            CHECK(std::count(bits.begin(), bits.end(), '1') == mines);
            CHECK_FALSE(field.isMine(first));
            CHECK(field.number(first) == std::max(0, mines - (80 - neighbours)));
            CHECK_FALSE(layMines({{9, 9, mines}, {StartRule::Safe}, seed}, first).isMine(first));
        }
    }
}

TEST_CASE("mines: a seed gives the same board in every release") {
    CHECK(layMines({{6, 4, 6}, {StartRule::Luck}, 42}, {1, 1}).bits() == "010110000000001000010010");
    CHECK(layMines({{6, 4, 6}, {StartRule::Safe}, 42}, {1, 1}).bits() == "100110000000001000010010");
    CHECK(layMines({{6, 4, 6}, {StartRule::Opening}, 42}, {1, 1}).bits() == "000101000000000001010110");
}

TEST_CASE("notation: a board outside the limits is refused by naming the limit") {
    CHECK(parseBoard(" 255X2 x 509") == BoardSpec{255, 2, 509});
    const auto refusal = [](const char* text) { return errorFrom([&] { parseBoard(text); }); };
    for (const char* text : {"10000x10000x5", "10000x10000", "1x9x1", "256x9x1", "99999999999999x9x1"}) {
        CHECK(contains(refusal(text), "2 to 255"));
    }
    for (const char* text : {"9x9x0", "9x9x81", "9x9x99999999999"}) CHECK(contains(refusal(text), "1 to 80 mines"));
    for (const char* text : {"", "9x9x", "9x9x-1", "axbxc", "9x9x9x9"}) CHECK(contains(refusal(text), "WIDTHxHEIGHT"));
}

}  // namespace mines
