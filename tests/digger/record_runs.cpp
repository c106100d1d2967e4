// Finds a way through each of the game's own stages, at each difficulty, that loses no life.
// Usage: record_runs > tests/fixtures/digger.runs, after a change to the rules or the stages.

#include <deque>
#include <limits>
#include <map>
#include <set>

#include "game/common/program.hpp"
#include "game/digger/rules/stages.hpp"
#include "tests/digger/runs.hpp"

namespace digger {
namespace {

struct Attempt {
    Game game;
    std::string run;
};

/// Lower is better: few diamonds left, then stones in hand, then a short way to the next thing worth having.
int costOf(const Stage& stage) {
    engine::Grid<int> steps(stage.tiles().size(), -1);
    steps[stage.cell()] = 0;
    const auto isGoal = [](Tile tile) { return tile.item == Item::Diamond || tile.item == Item::Stones; };
    for (std::deque<Cell> open{stage.cell()}; !open.empty(); open.pop_front()) {
        const Cell cell = open.front();
        if (isGoal(stage.tiles()[cell])) return 40 * stage.diamondsLeft() - 25 * stage.stonesLeft() + steps[cell];
        for (const Direction direction : kDirections) {
            const Cell next = cell + toward(direction);
            const Ground ground = stage.tiles()[next].ground;
            if (steps[next] >= 0 || ground == Ground::Wall || (ground == Ground::Stone && stage.stonesLeft() == 0))
                continue;
            steps[next] = steps[cell] + 1;
            open.push_back(next);
        }
    }
    return std::numeric_limits<int>::max();
}

bool isIntoWall(const Stage& stage, char letter) {
    return letter != '.' &&
           stage.tiles()[stage.cell() + toward(kDirections[kRunLetters.find(letter)])].ground == Ground::Wall;
}

/// A beam search. It keeps the best few attempts for each cell and number of stones, so that they don't all make the
/// same mistake.
std::optional<std::string> search(const Game& start, std::size_t breadth) {
    std::vector<Attempt> beam{{start, ""}};
    for (int length = 0; length < 800 && !beam.empty(); ++length) {
        std::map<std::array<int, 3>, std::multimap<int, Attempt>> best;
        for (const Attempt& attempt : beam) {
            for (const char letter : kRunLetters) {
                if (isIntoWall(attempt.game.stage(), letter)) continue;
                Attempt next{attempt.game, attempt.run + letter};
                playLetter(next.game, letter);
                if (next.game.stage().outcome() == Outcome::Cleared) return next.run;
                if (next.game.phase() != Phase::Playing) continue;
                const Stage& stage = next.game.stage();
                auto& rivals = best[{stage.cell().x, stage.cell().y, stage.stonesLeft()}];
                const int cost = costOf(stage);
                if (!rivals.contains(cost)) rivals.emplace(cost, std::move(next));
                if (rivals.size() > breadth) rivals.erase(std::prev(rivals.end()));
            }
        }
        beam.clear();
        for (auto& [place, rivals] : best) {
            for (auto& [cost, attempt] : rivals) beam.push_back(std::move(attempt));
        }
    }
    return std::nullopt;
}

}  // namespace
}  // namespace digger

int main(int argc, char** argv) {
    using namespace digger;
    return common::runProgram("record_runs", {argv, argv + argc}, [](common::Arguments) {
        const auto levels = ownStages();
        for (int stage = 0; stage < kStageCount; ++stage) {
            for (const auto& [difficulty, name] : kDifficultyNames) {
                std::optional<std::string> run;
                for (std::size_t breadth = 1; !run && breadth <= 4; breadth *= 2)
                    run = search(startRun(levels, {difficulty, stage}), breadth);
                common::print(engine::concat(stage + 1, ' ', name, ' ', run.value_or("unsolved"), '\n'));
            }
        }
    });
}
