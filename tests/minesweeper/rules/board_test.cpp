#include "game/minesweeper/rules/difficulty.hpp"
#include "game/minesweeper/rules/game.hpp"
#include "tests/support/boards.hpp"

namespace mines {
namespace {

constexpr Rules kProtected{.flags = Flags::Protected};

void playAll(Board& board, Action action, std::initializer_list<Cell> cells) {
    for (const Cell cell : cells) board.play({action, cell});
}

}  // namespace

TEST_CASE("board: the default is 30 by 16 with 99 mines and all covered") {
    const Board board{Setup{}};
    CHECK(board.size() == engine::Size{30, 16});
    CHECK(board.minesLeft() == 99);
    CHECK(board.phase() == Phase::Ready);
    CHECK(pictureOf(board).find_first_not_of("#/") == std::string::npos);
}

TEST_CASE("board: a cell shows its neighbouring mines") {
    Board board = boardOf({"***.", "*.*.", "***."});
    playAll(board, Action::Open, {{1, 1}, {3, 0}});
    CHECK(pictureOf(board) == "###2/#8##/####");
    CHECK(board.phase() == Phase::Playing);
}

TEST_CASE("board: a right click cycles flag - question mark - unmarked") {
    Board board = boardOf({"*.", ".."});
    for (const char* expected : {"F#/##", "?#/##", "##/##"}) {
        board.play({Action::Mark, {0, 0}});
        CHECK(pictureOf(board) == expected);
        CHECK(board.minesLeft() == (expected[0] == 'F' ? 0 : 1));
    }
    Board plain = boardOf({"*.", ".."}, {.questionMarks = QuestionMarks::Off});
    playAll(plain, Action::Mark, {{0, 0}, {0, 0}, {1, 0}, {1, 1}});
    CHECK(pictureOf(plain) == "#F/#F");
    CHECK(plain.minesLeft() == -1);
}

TEST_CASE("board: a left click opens a marked cell unless flags are protected") {
    for (const Rules rules : {Rules{}, kProtected}) {
        Board board = boardOf({"*.", ".."}, rules);
        playAll(board, Action::Mark, {{1, 0}, {0, 1}, {0, 1}, {0, 0}});
        playAll(board, Action::Open, {{1, 0}, {0, 1}, {0, 0}});
        CHECK(pictureOf(board) == (rules == kProtected ? "FF/1#" : "*1/1#"));
        CHECK(board.phase() == (rules == kProtected ? Phase::Playing : Phase::Lost));
    }
}

TEST_CASE("board: a chain that reaches a wrong flag keeps the counter right and the game winnable") {
    for (const Rules rules : {Rules{}, kProtected}) {
        Board board = boardOf({"....*.", "......"}, rules);
        playAll(board, Action::Mark, {{1, 0}, {1, 1}, {0, 1}, {0, 1}});
        board.play({Action::Open, {0, 0}});
        CHECK(pictureOf(board) == (rules == kProtected ? "0F####/0F####" : "0001##/0001##"));
        CHECK(board.minesLeft() == (rules == kProtected ? -1 : 1));
        playAll(board, Action::Mark, {{1, 0}, {1, 1}});
        playAll(board, Action::Open, {{1, 0}, {4, 1}, {5, 0}, {5, 1}});
        CHECK(board.phase() == Phase::Won);
        CHECK(board.minesLeft() == 0);
    }
}

TEST_CASE("board: a chord needs exactly as many flags as its number") {
    Board board = boardOf({"*...", "....", "...*"});
    board.play({Action::Open, {1, 1}});
    const auto chord = [&] { return board.play({Action::Chord, {1, 1}}); };
    SUBCASE("too few, for a question mark is no flag") {
        playAll(board, Action::Mark, {{0, 0}, {0, 0}});
        CHECK(chord().empty());
    }
    SUBCASE("too many") {
        playAll(board, Action::Mark, {{0, 0}, {1, 0}});
        CHECK(chord().empty());
    }
    SUBCASE("right") {
        playAll(board, Action::Mark, {{0, 0}});
        chord();
        CHECK(board.phase() == Phase::Won);
    }
    SUBCASE("misplaced: lost even though every safe cell opens") {
        playAll(board, Action::Mark, {{1, 0}});
        chord();
        CHECK(pictureOf(board) == "*100/1111/001#");
        CHECK(board.phase() == Phase::Lost);
    }
}

TEST_CASE("board: nothing happens off the board or after the end") {
    Board board = boardOf({"*.", ".."});
    for (const Cell outside : {Cell{-1, 0}, {2, 0}, {0, 2}}) CHECK(board.play({Action::Open, outside}).empty());
    playAll(board, Action::Open, {{0, 0}, {1, 0}, {0, 1}, {1, 1}});
    playAll(board, Action::Mark, {{1, 1}});
    CHECK(pictureOf(board) == "*#/##");
}

TEST_CASE("board: one click clears the largest board with one mine") {
    Board board({{255, 255, 1}, {StartRule::Opening}, 1});
    CHECK(board.play({Action::Open, {100, 100}}).size() == 255 * 255 - 1);
    CHECK(board.phase() == Phase::Won);
}

TEST_CASE("3BV: counts openings and lone numbers but not the rim of an opening") {
    Board board = boardOf({"..*...", "......", "..*..."});
    CHECK(threeBvOf(board) == ThreeBv{3, 0});
    playAll(board, Action::Open, {{1, 1}});
    CHECK(threeBvOf(board).solved == 0);
    playAll(board, Action::Open, {{2, 1}, {5, 0}});
    CHECK(threeBvOf(board).solved == 2);
    CHECK(threeBvOf(boardOf({"..*.", "....", "....", ".*.."})).total == 4);
    CHECK(threeBvOf(boardOf({"...*", "....", "....", "*..."})).total == 1);  // blanks that touch by a corner
}

TEST_CASE("game: the clock runs from the first opened cell to the last") {
    Game game(boardOf({"*.", ".."}));
    const engine::Instant start{};
    game.play({Move{Action::Mark, {0, 0}}}, start);
    CHECK_FALSE(game.clock().isRunning());
    game.play({Move{Action::Open, {1, 0}}}, start + 5s);
    CHECK(game.clock().nextSecond(start + 6200ms) == start + 7s);
    game.play({Move{Action::Chord, {1, 0}}}, start + 7345ms);
    CHECK(game.clock().elapsed(start + 99s) == 2345ms);
    CHECK_FALSE(game.clock().nextSecond(start + 99s));
}

TEST_CASE("game: clicks before the start count only while they leave a trace") {
    Game game(boardOf({"*.", ".."}));
    const Gesture mark{Move{Action::Mark, {0, 0}}, {.right = 1}};
    game.play(mark, {});
    game.play(mark, {});
    CHECK(game.clicks().right == 2);
    game.play(mark, {});
    CHECK(game.clicks().right == 0);
}

}  // namespace mines
