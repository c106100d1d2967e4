// Whatever a hint or a verdict says is checked against all the arrangements of its position.
#include "game/minesweeper/text/hint_text.hpp"
#include "game/minesweeper/text/verdict_text.hpp"
#include "game/minesweeper/text/wording.hpp"
#include "tests/minesweeper/solver/brute_force.hpp"
#include "tests/minesweeper/solver/proof_checker.hpp"

namespace mines {
namespace {

/// For each arrangement there is one that differs at `cell`, and shows the same on every cell that is safe in both.
bool noNumberDecides(Cell cell, const Arrangements& all, const std::vector<Cell>& covered) {
    return std::ranges::all_of(all, [&](const auto& one) {
        return std::ranges::any_of(all, [&](const auto& other) {
            return holdsCell(one, cell) != holdsCell(other, cell) && std::ranges::all_of(covered, [&](Cell each) {
                       return holdsCell(one, each) || holdsCell(other, each) ||
                              numberAt(each, one) == numberAt(each, other);
                   });
        });
    });
}

class SentenceCheck {
public:
    void setPosition(const Position& position) {
        position_ = position;
        all_ = arrangementsOf(position);
        covered_ = coveredCells(position);
        lowest_ = 1;
        for (const Cell cell : covered_) lowest_ = std::min(lowest_, riskOf(cell));
    }

    void checkHint(const Hint& hint) {
        const Cell cell = hint.advice.cell;
        said_ = explanationOf(hint, position_);
        if (says("so the ringed cell is safe") || says("So the ringed cell is safe")) {
            REQUIRE(faultInProofOf(hint, position_) == "");
            REQUIRE(std::ranges::all_of(hint.provenMines, [&](Cell mine) { return riskOf(mine) == 1; }));
            return;
        }
        REQUIRE(says("No cell is sure to be safe."));
        REQUIRE(lowest_ > 0);
        if (says("a 50:50 that no number can ever decide")) {
            REQUIRE(riskOf(cell) == 0.5);
            REQUIRE(noNumberDecides(cell, all_, covered_));
        } else {
            REQUIRE(mentions(riskOf(cell)));
        }
        if (says("no move has a better chance of winning"))
            REQUIRE(winsByOpening(cell, all_, covered_) == winsWithBestPlay(all_, covered_));
    }

    void checkVerdict(Cell cell, const Board& board) {
        const LossReview loss = reviewLoss({Action::Open, cell}, board);
        said_ = commentOn(loss);
        if (says("was sure to hit a mine")) {
            REQUIRE(riskOf(cell) == 1);
            REQUIRE(faultInProofOf(loss.proof.value(), position_) == "");
        } else {
            REQUIRE(mentions(riskOf(cell)));
        }
        if (says("while another cell was sure to be safe")) REQUIRE(lowest_ == 0);
        if (says("could never have settled it")) REQUIRE(loss.verdict.judgement == Judgement::ForcedGuess);
        if (says("the smallest that there was")) REQUIRE(riskOf(cell) < lowest_ + 0.01);
        if (says("where the smallest was")) REQUIRE(mentions(lowest_));
        if (says("The ringed cell was safe.")) REQUIRE(riskOf(loss.better->cell) == 0);
        if (says("The ringed cell had a smaller risk")) {
            REQUIRE(mentions(riskOf(loss.better->cell)));
            REQUIRE(riskOf(loss.better->cell) < riskOf(cell));
        }
    }

    double riskOf(Cell cell) const { return 1.0 * minesUnder(cell, all_) / static_cast<double>(all_.size()); }
    const std::set<std::string>& met() const { return met_; }

private:
    bool says(const char* words) {
        if (contains(said_, words)) met_.insert(words);
        return contains(said_, words);
    }

    /// A half may be rounded either way.
    bool mentions(double risk) const {
        return contains(said_, chanceText(risk - 1e-9) + '%') || contains(said_, chanceText(risk + 1e-9) + '%');
    }

    Position position_;
    Arrangements all_;
    std::vector<Cell> covered_;
    double lowest_ = 1;
    std::string said_;
    std::set<std::string> met_;
};

}  // namespace

TEST_CASE("sentences: every kind of hint and verdict is true of its position, in 3,000 small games") {
    constexpr std::size_t kMostCovered = 10;
    SentenceCheck check;
    for (Seed seed = 0; seed < 3000; ++seed) {
        CAPTURE(seed);
        engine::Random random(seed);
        Board board({{5, 4, 4 + random.below(3)}, {StartRule::Safe}, seed});
        for (board.play({Action::Open, {}}); !board.isOver();) {
            const Position position = positionOf(board);
            const std::vector<Cell> covered = coveredCells(position);
            if (covered.size() <= kMostCovered) {
                check.setPosition(position);
                check.checkHint(findCellToOpen(position, {}).value());
                const Cell tried = covered[random.below(static_cast<int>(covered.size()))];
                if (check.riskOf(tried) > 0) check.checkVerdict(tried, board);
            }
            const Cell next = covered[random.below(static_cast<int>(covered.size()))];
            if (!board.field()->isMine(next)) board.play({Action::Open, next});
        }
    }
    CHECK(check.met().size() == 12);
}

TEST_CASE(
    "sentences: on expert a guess is called the smallest risk only if it is, and never unavoidable without proof") {
    std::map<GuessMerit, int> met;
    Counter counter;
    for (Seed seed = 0; seed < 60; ++seed) {
        Board board({kExpert, {StartRule::Safe}, seed});
        Cell last;
        for (board.play({Action::Open, last}); !board.isOver(); board.play({Action::Open, last})) {
            const Position position = positionOf(board);
            const Hint hint = findCellToOpen(position, last).value();
            last = hint.advice.cell;
            if (!hint.isGuess()) continue;
            ++met[hint.merit];
            const Odds odds = oddsOf(position, counter);
            double lowest = 1;
            for (const auto chance : odds.chances.values()) lowest = std::min(lowest, chance.value_or(1));
            CHECK(hint.risk == doctest::Approx(*odds.chances[last]));
            CHECK(hint.lowestRisk == doctest::Approx(lowest));
            if (hint.merit == GuessMerit::Safest) CHECK(hint.risk == doctest::Approx(lowest));
            if (hint.merit == GuessMerit::CoinFlip) CHECK(hint.risk == doctest::Approx(0.5));
        }
    }
    CHECK(met.size() == 4);

    const Position avoidable =
        parsePosition("8x8x40\nHHHHHHH2\nH8HHH54H\nHHH6H44H\nH54HHH5H\nHH4HHHH3\nHHHHH54H\nH7H5H45H\nHHH32HHH");
    CHECK(findCellToOpen(avoidable, {3, 1}).value().merit != GuessMerit::CoinFlip);
}

}  // namespace mines
