#include "game/minesweeper/solver/guessing/player.hpp"
#include "game/minesweeper/solver/counting/odds.hpp"
#include "game/minesweeper/solver/dealing/no_guess.hpp"
#include "game/minesweeper/solver/guessing/coin_flips.hpp"
#include "game/minesweeper/solver/guessing/endgame.hpp"
#include "tests/minesweeper/solver/brute_force.hpp"

namespace mines {
namespace {

using Arrangements = std::vector<std::vector<Cell>>;

int mostWins(const Arrangements& arrangements, const std::vector<Cell>& covered);

int winsBeginningAt(Cell cell, const Arrangements& arrangements, std::vector<Cell> covered) {
    std::map<long, Arrangements> byNumber;
    for (const auto& arrangement : arrangements) {
        if (holdsCell(arrangement, cell)) continue;
        byNumber[std::count_if(arrangement.begin(), arrangement.end(), [&](Cell mine) {
            return kingDistance(mine, cell) == 1;
        })].push_back(arrangement);
    }
    std::erase(covered, cell);
    int wins = 0;
    for (const auto& entry : byNumber) wins += mostWins(entry.second, covered);
    return wins;
}

/// By trying every order of play.
int mostWins(const Arrangements& arrangements, const std::vector<Cell>& covered) {
    if (arrangements.size() == 1) return 1;
    int best = 0;
    for (const Cell cell : covered) best = std::max(best, winsBeginningAt(cell, arrangements, covered));
    return best;
}

/// Opens only cells whose chance is exactly 0, counted afresh from what is visible.
bool clearsByLogic(const Minefield& field, Cell first) {
    Board board({field.spec()}, field);
    board.play({Action::Open, first});
    Counter counter;
    for (int open = -1; !board.isOver() && std::exchange(open, board.safeCellsOpen()) != board.safeCellsOpen();) {
        const Odds odds = oddsOf(positionOf(board), counter);
        forEachPoint(odds.chances.size(), [&](Cell cell) {
            if (odds.chances[cell] == 0) board.play({Action::Open, cell});
        });
    }
    return board.phase() == Phase::Won;
}

}  // namespace

TEST_CASE("endgame: the search and the shortcuts before it play as well as trying everything") {
    int guesses = 0;
    int coinFlips = 0;
    for (Seed seed = 0; guesses < 150; ++seed) {
        CAPTURE(seed);
        const Position position = randomPosition(seed, 6 + static_cast<int>(seed % 2));
        Knowledge knowledge(position);
        if (knowledge.unknownCells() == position.mines) continue;
        const Choice choice = Player().choose(knowledge);
        if (choice.risk == 0) continue;
        ++guesses;
        coinFlips += findCoinFlip(knowledge) ? 1 : 0;

        const Arrangements arrangements = arrangementsOf(position);
        const int best = mostWins(arrangements, coveredCells(position));
        REQUIRE(winsBeginningAt(knowledge.cellOf(choice.square), arrangements, coveredCells(position)) == best);
        std::vector<Square> region;
        knowledge.forEachUnknown([&](Square square) { region.push_back(square); });
        const EndgameMove move = searchEndgame(knowledge, region, knowledge.unknownMines(), 1'000'000).value();
        REQUIRE(std::lround(move.winChance * static_cast<double>(arrangements.size())) == best);
        CHECK_FALSE(searchEndgame(knowledge, region, knowledge.unknownMines(), 10));
    }
    CHECK(coinFlips > 10);
}

TEST_CASE("player: wins about as often as the best published ones") {
    Player player;
    int wins = 0;
    for (Seed seed = 0; seed < 2000; ++seed) {
        Board board({kBeginner, {StartRule::Safe}, seed});
        player.playOut(board);
        REQUIRE(board.isOver());
        wins += board.phase() == Phase::Won ? 1 : 0;
    }
    CHECK(std::abs(wins - 0.917 * 2000) < 37);  // three standard deviations
}

TEST_CASE("player: wins as many of 4,000 fixed expert boards as it ever has") {
    Player player;
    int wins = 0;
    for (Seed seed = 4'000'000'000; seed < 4'000'004'000; ++seed) {
        Board board({kExpert, {StartRule::Safe}, seed});
        player.playOut(board);
        wins += board.phase() == Phase::Won ? 1 : 0;
    }
    // Every processor makes the same moves. Change this only for a guesser that `guess_trainer compare` shows to gain.
    CHECK(wins == 1628);
}

TEST_CASE("no-guess: boards are cleared by certain moves only from any first click") {
    for (const auto& [board, count] : {std::pair{kBeginner, 81},
                                       {kIntermediate, 30},
                                       {kExpert, 30},
                                       {BoardSpec{30, 16, 130}, 20},
                                       {BoardSpec{30, 16, 170}, 20},
                                       {BoardSpec{100, 100, 2000}, 2},
                                       {BoardSpec{4, 30, 22}, 10},
                                       {BoardSpec{9, 9, 80}, 3}}) {
        for (int seed = 0; seed < count; ++seed) {
            const int mines = board.mines;
            INFO(mines, " mines, seed ", seed);
            const int cell = seed * 37 % board.size().area();
            const Cell first{cell % board.width, cell / board.width};
            const Minefield field = dealMines({board, {StartRule::NoGuess}, static_cast<Seed>(seed)}, first).value();
            REQUIRE(field.spec() == board);
            REQUIRE(clearsByLogic(field, first));
        }
    }
}

TEST_CASE("no-guess: every solvable board is equally likely where boards are drawn rather than repaired") {
    const BoardSpec board{5, 3, 3};
    std::map<std::string, int> counts;
    for (Seed seed = 0; seed < 3000; ++seed) {  // enough to meet all 165 boards with an opening
        const Minefield field = layMines({board, {StartRule::Opening}, seed}, {0, 0});
        if (clearsByLogic(field, {0, 0})) counts[field.bits()] = 0;
    }
    constexpr int kEach = 100;
    for (Seed seed = 0; seed < counts.size() * kEach; ++seed)
        ++counts.at(dealMines({board, {StartRule::NoGuess}, seed}, {0, 0})->bits());
    double chiSquare = 0;
    for (const auto& [bits, count] : counts) chiSquare += std::pow(count - kEach, 2) / kEach;
    const auto boards = static_cast<double>(counts.size());
    CHECK(boards > 50);
    CHECK(chiSquare < boards + 4 * std::sqrt(2 * boards));
}

TEST_CASE("no-guess: what can't be made is refused and never replaced by an ordinary board") {
    CHECK_FALSE(dealMines({{2, 2, 1}, {StartRule::NoGuess}}, {0, 0}));
    CHECK_FALSE(dealMines({{9, 9, 75}, {StartRule::NoGuess}}, {4, 4}));
    Board board({kBeginner, {StartRule::NoGuess}});
    CHECK(board.play({Action::Open, {4, 4}}).empty());
}

TEST_CASE("no-guess: a seed gives the same board in every release") {
    CHECK(dealMines({kBeginner, {StartRule::NoGuess}, 42}, {1, 1})->bits() ==
          "000000100000100000000110010001000100000000000000000100000000000001000000000000010");
    CHECK(dealMines({{9, 9, 28}, {StartRule::NoGuess}, 42}, {1, 1})->bits() ==
          "000000111000100101000111011011110100000010100110010010010000000001100000001000101");
}

}  // namespace mines
