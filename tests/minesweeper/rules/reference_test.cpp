#include "tests/support/boards.hpp"

namespace mines {
namespace {

/// The rules again, written as plainly as possible and sharing no code with Board.
struct NaiveBoard {
    int width;
    Rules rules;
    std::string mines;
    std::string cells = std::string(mines.size(), '#');

    std::vector<int> around(int at) const {
        std::vector<int> found;
        for (int i = 0; i < std::ssize(cells); ++i) {
            if (i != at && std::abs(i % width - at % width) < 2 && std::abs(i / width - at / width) < 2)
                found.push_back(i);
        }
        return found;
    }
    int countAround(int at, const std::string& layer, char wanted) const {
        int count = 0;
        for (const int i : around(at)) count += layer[i] == wanted ? 1 : 0;
        return count;
    }
    bool covered(int at) const { return contains("#F?", cells.substr(at, 1)); }
    bool lost() const { return contains(cells, "*"); }
    bool won() const {
        for (int i = 0; i < std::ssize(cells); ++i) {
            if (covered(i) != (mines[i] == '1')) return false;
        }
        return true;
    }
    void open(int at) {
        if (!covered(at) || (cells[at] == 'F' && rules.flags == Flags::Protected)) return;
        cells[at] = mines[at] == '1' ? '*' : static_cast<char>('0' + countAround(at, mines, '1'));
        if (cells[at] != '0') return;
        for (const int i : around(at)) open(i);
    }
    void play(Action action, int at) {
        if (lost() || won()) return;
        if (action == Action::Open) open(at);
        if (action == Action::Mark && covered(at)) {
            const std::string cycle = rules.questionMarks == QuestionMarks::On ? "#F?#" : "#F#";
            cells[at] = cycle[cycle.find(cells[at]) + 1];
        }
        if (action == Action::Chord && cells[at] == '0' + countAround(at, cells, 'F')) {
            for (const int i : around(at)) {
                if (cells[i] != 'F') open(i);
            }
        }
    }
};

std::string flatPicture(const Board& board) {
    std::string picture = pictureOf(board);
    std::erase(picture, '/');
    return picture;
}

}  // namespace

TEST_CASE("board: agrees with a naive reference over seeded random games") {
    std::map<Phase, int> endings;
    for (Seed seed = 0; seed < 600; ++seed) {
        CAPTURE(seed);
        engine::Random random(seed);
        const int width = 2 + random.below(7);
        const int height = 2 + random.below(7);
        const Setup setup{{width, height, 1 + random.below(width * height / 3)},
                          {StartRule::Luck, static_cast<Flags>(seed % 2), static_cast<QuestionMarks>(seed / 2 % 2)},
                          seed};
        Board board(setup);
        NaiveBoard naive{width, setup.rules, layMines(setup, {}).bits()};
        for (int turn = 0; turn < 120; ++turn) {
            const int at = random.below(width * height);
            auto action = static_cast<Action>(random.below(3));
            if (action == Action::Open && naive.mines[at] == '1' && random.below(20) > 0) action = Action::Mark;

            std::string patched = naive.cells;
            naive.play(action, at);
            for (const Cell cell : board.play({action, {at % width, at / width}})) {
                const int index = cell.y * width + cell.x;
                REQUIRE(patched[index] != naive.cells[index]);
                patched[index] = naive.cells[index];
            }
            REQUIRE(patched == naive.cells);
            REQUIRE(flatPicture(board) == naive.cells);
            REQUIRE((board.phase() == Phase::Lost) == naive.lost());
            REQUIRE((board.phase() == Phase::Won) == naive.won());
            if (board.isOver()) break;
            REQUIRE(board.minesLeft() == setup.board.mines - std::count(patched.begin(), patched.end(), 'F'));
        }
        ++endings[board.phase()];
    }
    CHECK(endings[Phase::Won] > 100);
    CHECK(endings[Phase::Lost] > 100);
}

}  // namespace mines
