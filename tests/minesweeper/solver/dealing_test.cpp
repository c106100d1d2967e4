#include "game/minesweeper/rules/game.hpp"
#include "game/minesweeper/rules/notation.hpp"
#include "game/minesweeper/solver/counting/odds.hpp"
#include "game/minesweeper/solver/dealing/fair_guess.hpp"
#include "game/minesweeper/solver/dealing/grade.hpp"
#include "game/minesweeper/solver/dealing/no_guess.hpp"
#include "game/minesweeper/solver/deduction/forced.hpp"
#include "game/minesweeper/solver/deduction/judge.hpp"
#include "game/minesweeper/solver/guessing/player.hpp"
#include "tests/minesweeper/solver/brute_force.hpp"

namespace mines {
namespace {

/// The definition of the grades, word for word and slowly.
class PlainGrader {
public:
    PlainGrader(const Minefield& field, Cell first) : board_({field.spec()}, field) { open(first); }

    std::optional<Grade> grade() {
        bool pairs = false;
        int hardSteps = 0;
        while (!board_.isOver() && board_.minesLeft() > 0) {
            if (single()) continue;
            if (pair()) {
                pairs = true;
            } else if (count()) {
                ++hardSteps;
            } else {
                return std::nullopt;
            }
        }
        if (hardSteps == 0) return pairs ? Grade::Medium : Grade::Easy;
        return hardSteps <= 2 ? Grade::Hard : Grade::Evil;
    }

private:
    struct Clue {
        int need = 0;
        std::vector<Cell> cells;
    };

    void open(Cell cell) { board_.play({Action::Open, cell}); }
    bool settle(const std::vector<Cell>& mines, const std::vector<Cell>& safe) {
        for (const Cell cell : mines) {
            if (board_.cover(cell) == Cover::Plain) board_.play({Action::Mark, cell});
        }
        for (const Cell cell : safe) open(cell);
        return !mines.empty() || !safe.empty();
    }
    std::vector<Clue> clues() const {
        std::vector<Clue> all;
        for (const Cell cell : cellsWhere(board_.size(), [&](Cell each) { return board_.isOpen(each); })) {
            Clue clue{board_.field()->number(cell)};
            forEachNeighbour(board_.size(), cell, [&](Cell next) {
                if (board_.cover(next) == Cover::Flag) --clue.need;
                if (board_.cover(next) == Cover::Plain) clue.cells.push_back(next);
            });
            if (!clue.cells.empty()) all.push_back(clue);
        }
        return all;
    }
    bool single() {
        bool any = false;
        for (const Clue& clue : clues()) {
            if (clue.need == 0) any = settle({}, clue.cells);
            if (clue.need == std::ssize(clue.cells)) any = settle(clue.cells, {});
        }
        return any;
    }
    bool pair() {
        const auto own = [](Clue of, const Clue& other) {
            std::erase_if(of.cells, [&](Cell cell) { return holdsCell(other.cells, cell); });
            return of.cells;
        };
        const std::vector<Clue> all = clues();
        for (const Clue& a : all) {
            for (const Clue& b : all) {
                if (b.need - a.need == std::ssize(own(b, a)) && settle(own(b, a), own(a, b))) return true;
            }
        }
        return false;
    }
    bool count() {
        Counter counter;
        const Odds odds = oddsOf(positionOf(board_), counter);
        const auto with = [&](double chance) {
            return cellsWhere(board_.size(),
                              [&](Cell c) { return board_.cover(c) == Cover::Plain && odds.chances[c] == chance; });
        };
        return settle(with(1), with(0));
    }

    Board board_;
};

/// Pearson's statistic, for draws from `all`, must be within five standard deviations.
void checkUniform(const std::vector<std::vector<Cell>>& all, const engine::Callback<Minefield()>& draw) {
    constexpr int kDrawsEach = 40;
    std::vector<int> counts(all.size());
    for (std::size_t index = 0; index < kDrawsEach * all.size(); ++index) {
        const auto found = std::ranges::find(all, draw().mines());
        REQUIRE(found != all.end());
        ++counts[found - all.begin()];
    }
    double statistic = 0;
    for (const int count : counts) statistic += 1.0 * (count - kDrawsEach) * (count - kDrawsEach) / kDrawsEach;
    const auto freedom = static_cast<double>(all.size() - 1);
    CHECK(statistic <= freedom + 5 * std::sqrt(2 * freedom) + 5);
}

bool playWithRuling(Game& game, Move move) {
    Ruling ruling = needsRuling(move, game.board()) ? rulingOn(move, game.board()) : Ruling{};
    if (ruling.field) game.redeal(*ruling.field, {});
    game.play({move, Clicks::of(move.action)}, {});
    return game.board().phase() != Phase::Lost;
}

}  // namespace

TEST_CASE("grades: a board has exactly its grade, from wherever the first click is") {
    for (const BoardSpec board : {kIntermediate, kExpert, BoardSpec{30, 20, 130}}) {
        for (const auto& [grade, name] : kGradeNames) {
            for (const Cell first : {Cell{0, 0}, Cell{9, 7}}) {
                const std::string gradeName(name);
                INFO(notationOf(board), " ", gradeName);
                const Setup setup{board, {.start = StartRule::NoGuess, .grade = grade}, 5};
                const Minefield field = dealMines(setup, first).value();
                CHECK(field.spec() == board);
                CHECK(field.isBlank(first));
                CHECK(PlainGrader(field, first).grade() == grade);
            }
        }
    }
}

TEST_CASE("grades: the quick grader agrees with the definition") {
    for (Seed seed = 0; seed < 300; ++seed) {
        const Minefield field = layMines({{9, 9, 15}, {StartRule::Opening}, seed}, {4, 4});
        REQUIRE(gradeOf(field, {4, 4}) == PlainGrader(field, {4, 4}).grade());
    }
}

TEST_CASE("grades: one that can't be made gives no board") {
    CHECK_FALSE(dealMines({{4, 4, 1}, {.start = StartRule::NoGuess, .grade = Grade::Evil}}, {0, 0}));
    CHECK_FALSE(dealMines({{3, 3, 8}, {.start = StartRule::NoGuess, .grade = Grade::Medium}}, {1, 1}));
}

TEST_CASE("sampling: arrangements are as uniform as enumeration says, with a cell spared or hit too") {
    for (Seed seed = 0; seed < 40; ++seed) {
        const Position position = randomPosition(seed, 10);
        const std::vector<Cell> covered = coveredCells(position);
        const std::vector cells{covered.front(), covered.back()};
        const auto all = arrangementsOf(position);
        std::array<std::vector<std::vector<Cell>>, 2> byHit;
        for (const auto& mines : all)
            byHit[holdsCell(mines, cells[0]) || holdsCell(mines, cells[1]) ? 1 : 0].push_back(mines);

        engine::Random random(seed);
        const Knowledge knowledge(position);
        checkUniform(all, [&] { return arrangementSparing(knowledge, {}, random).value(); });
        REQUIRE(arrangementSparing(knowledge, cells, random).has_value() == !byHit[0].empty());
        REQUIRE(arrangementHitting(knowledge, cells, random).has_value() == !byHit[1].empty());
        if (!byHit[0].empty()) checkUniform(byHit[0], [&] { return *arrangementSparing(knowledge, cells, random); });
        if (!byHit[1].empty()) checkUniform(byHit[1], [&] { return *arrangementHitting(knowledge, cells, random); });
    }
}

TEST_CASE("sampling: a board with more arrangements than a double holds gets arrangements that fit") {
    Board board({{60, 60, 700}, {StartRule::Opening}, 3});
    board.play({Action::Open, {30, 30}});
    engine::Random random(1);
    for (int draw = 0; draw < 5; ++draw)
        CHECK(board.setMines(arrangementSparing(Knowledge(positionOf(board)), {}, random).value()));
}

TEST_CASE("fair guesses: every move of random games gets what the rules promise, and the log replays and undoes") {
    int rescues = 0;
    int punished = 0;
    for (Seed seed = 0; seed < 400; ++seed) {
        const Guessing guessing = seed % 2 == 0 ? Guessing::Fair : Guessing::Strict;
        Game game(GameLog{{{7, 5, 9}, {.guessing = guessing}, seed}});
        engine::Random random(seed);
        REQUIRE(playWithRuling(game, {Action::Open, {random.below(7), random.below(5)}}));
        while (!game.board().isOver()) {
            const Board before = game.board();
            const Move move{static_cast<Action>(random.below(3)), {random.below(7), random.below(5)}};
            const std::vector<Cell> cells = cellsOpenedBy(move, before);
            const Verdict verdict = Judge(positionOf(before), guessing).judge({cells});
            const GuessOutlook outlook = outlookIn(positionOf(before));
            const bool survived = playWithRuling(game, move);
            if (verdict.judgement == Judgement::Certain || verdict.judgement == Judgement::ForcedGuess)
                REQUIRE(survived);
            if (verdict.judgement == Judgement::Blunder) REQUIRE_FALSE(survived);
            if (verdict.judgement == Judgement::ForcedGuess) REQUIRE(holdsCell(outlook.forced, cells[0]));
            if (verdict.judgement != Judgement::NeedlessGuess || cells.size() > 1) continue;
            REQUIRE_FALSE(holdsCell(outlook.forced, cells[0]));
            REQUIRE(survived == (guessing == Guessing::Fair && !before.field()->isMine(cells[0])));
            punished += game.board().field() != before.field() ? 1 : 0;
        }
        rescues += game.rescues();
        REQUIRE(pictureOf(Game(game.log()).board()) == pictureOf(game.board()));
        while (!game.moves().empty()) game.undo({});
        REQUIRE(game.board().field() == game.log().field);
        REQUIRE(game.rescues() == 0);
    }
    CHECK(rescues > 50);
    CHECK(punished > 20);
}

TEST_CASE("fair guesses: the computer wins every game, and the same seed gives the same one") {
    for (Seed seed = 0; seed < 40; ++seed) {
        std::array<Board, 2> boards{Board({{12, 10, 30}, {.guessing = Guessing::Fair}, seed}),
                                    Board({{12, 10, 30}, {.guessing = Guessing::Fair}, seed})};
        for (Board& board : boards) Player().playOut(board);
        REQUIRE(boards[0].phase() == Phase::Won);
        REQUIRE(boards[0].field() == boards[1].field());
    }
}

}  // namespace mines
