#include "game/minesweeper/solver/dealing/grade.hpp"

#include <cstdint>

#include "game/minesweeper/solver/counting/counter.hpp"

namespace mines {
namespace {

constexpr int kHardStepsOfEvil = 3;

/// The way through a board that defines its grade.
struct GradingWalk {
    enum class Stop { Cleared, AfterHardStep, Stuck };

    GradingWalk(const BoardSpec& board, Cell first) : knowledge(board) {
        knowledge.markSafe(knowledge.squareOf(first));
    }

    Stop advance(const Minefield& field, Counter& counter) {
        while (true) {
            do {
                while (const auto safe = knowledge.takeSafe())
                    knowledge.reveal(*safe, field.number(knowledge.cellOf(*safe)));
                knowledge.deduceSingles();
            } while (!knowledge.safeCells().empty());
            const int unknown = knowledge.unknownCells();
            if (knowledge.unknownMines() == 0 || knowledge.unknownMines() == unknown) return Stop::Cleared;
            knowledge.deduce();
            if (knowledge.unknownCells() == unknown) break;
            usedPairs = true;
        }
        if (counter.count(knowledge) != CountStatus::Exact || !counter.markCertain(knowledge)) return Stop::Stuck;
        ++hardSteps;
        return Stop::AfterHardStep;
    }

    Grade gradeSoFar() const {
        if (hardSteps == 0) return usedPairs ? Grade::Medium : Grade::Easy;
        return hardSteps < kHardStepsOfEvil ? Grade::Hard : Grade::Evil;
    }

    Knowledge knowledge;
    bool usedPairs = false;
    int hardSteps = 0;
};

/// Few boards have three hard steps and no guess, so we don't wait for one. Whenever a walk has taken a hard step, we
/// keep all that it has seen, and deal only the rest again until that goes well too. The walk up to there depends on
/// nothing but what it saw, so it is the same on each of those boards.
class HardStepSearch {
public:
    explicit HardStepSearch(const Setup& setup) : wanted_(*setup.rules.grade), random_(setup.seed) {}

    bool hasSteps() const { return steps_ + dealer_.effort() + prover_.effort() < kMostSteps; }

    /// A hard step may have come with a coin flip that shows only at the end, so no start is followed for long.
    std::optional<Minefield> beginAt(const GradingWalk& opened) {
        attemptsLeft_ = kAttemptsFromAStart;
        return goOnFrom(opened);
    }

private:
    std::optional<Minefield> goOnFrom(const GradingWalk& kept) {
        Knowledge seen = kept.knowledge;
        for (int attempt = 0; attempt < kAttemptsFromAStep && attemptsLeft_ > 0 && hasSteps(); ++attempt) {
            --attemptsLeft_;
            steps_ += kStepsPerCell * seen.size().area() + kStepsPerAttempt;
            if (dealer_.count(seen) != CountStatus::Exact) break;
            Minefield field = dealer_.sample(seen, random_);
            GradingWalk walk = kept;
            const GradingWalk::Stop stop = walk.advance(field, prover_);
            if (stop == GradingWalk::Stop::Cleared && walk.gradeSoFar() == wanted_) return field;
            if (stop != GradingWalk::Stop::AfterHardStep || walk.gradeSoFar() > wanted_) continue;
            if (auto found = goOnFrom(walk)) return found;
        }
        return std::nullopt;
    }

    static constexpr int kAttemptsFromAStep = 8;
    static constexpr int kAttemptsFromAStart = 200;
    static constexpr std::int64_t kStepsPerCell = 8;
    static constexpr std::int64_t kStepsPerAttempt = 400;
    static constexpr std::int64_t kMostSteps = 200'000'000;

    Grade wanted_;
    engine::Random random_;
    Counter dealer_;
    Counter prover_;
    std::int64_t steps_ = 0;
    int attemptsLeft_ = 0;
};

}  // namespace

std::optional<Grade> gradeOf(const Minefield& field, Cell first) {
    if (field.isMine(first)) return std::nullopt;
    GradingWalk walk(field.spec(), first);
    Counter counter;
    GradingWalk::Stop stop = GradingWalk::Stop::AfterHardStep;
    while (stop == GradingWalk::Stop::AfterHardStep) stop = walk.advance(field, counter);
    return stop == GradingWalk::Stop::Cleared ? std::optional(walk.gradeSoFar()) : std::nullopt;
}

std::optional<Minefield> searchForHardSteps(const Setup& setup, Cell first) {
    GradingWalk opened(setup.board, first);
    opened.knowledge.reveal(opened.knowledge.squareOf(first), 0);
    HardStepSearch search(setup);
    while (search.hasSteps()) {
        if (auto field = search.beginAt(opened)) return field;
    }
    return std::nullopt;
}

}  // namespace mines
