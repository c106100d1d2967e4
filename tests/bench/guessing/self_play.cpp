#include "tests/bench/guessing/self_play.hpp"

#include "engine/core/random.hpp"
#include "game/minesweeper/solver/guessing/player.hpp"

namespace mines {
namespace {

void openIn(Trial& trial, Square square) {
    int number = 0;
    trial.knowledge.forEach(square, 0xff, [&](Square next) { number += trial.mines[next]; });
    trial.knowledge.reveal(square, number);
}

std::uint64_t keyOf(const Trial& trial) {
    std::uint64_t key = 0;
    trial.knowledge.forEachUnknown([&](Square square) { key += engine::scramble(2 * square + trial.mines[square]); });
    return key;
}

}  // namespace

Trial SelfPlay::begin(const Setup& setup) {
    known_.clear();
    const Cell first = openingMove(setup.board, setup.rules.start);
    Trial trial{Knowledge(setup.board)};
    trial.mines.resize(trial.knowledge.squareCount());
    order_.clear();
    forEachPoint(setup.board.size(), [&](Cell cell) {
        if (kingDistance(cell, first) > (setup.rules.start == StartRule::Opening ? 1 : 0))
            order_.push_back(trial.knowledge.squareOf(cell));
    });
    engine::Random random(setup.seed);
    for (int left = static_cast<int>(order_.size()); left > 1; --left)
        std::swap(order_[left - 1], order_[random.below(left)]);
    for (const Square square : std::span(order_).first(setup.board.mines)) trial.mines[square] = 1;
    openIn(trial, trial.knowledge.squareOf(first));
    return trial;
}

/// Says whether there is one. If so, `odds_` has counted it.
bool SelfPlay::playToNextGuess(Trial& trial) {
    Knowledge& knowledge = trial.knowledge;
    while (true) {
        while (const auto safe = knowledge.takeSafe()) openIn(trial, *safe);
        knowledge.deduce();
        if (!knowledge.safeCells().empty()) continue;
        if (knowledge.unknownCells() == knowledge.unknownMines()) return false;
        if (odds_.count(knowledge) != CountStatus::Exact) throw std::runtime_error("a position is too hard to count");
        if (!odds_.markCertain(knowledge)) return true;
    }
}

void SelfPlay::survive(Trial& trial, Square guess) {
    if (trial.mines[guess] != 0) {
        Knowledge safe = trial.knowledge;
        safe.markSafe(guess);
        odds_.count(safe);
        engine::Random random(keyOf(trial) + guess);
        const Minefield field = odds_.sample(safe, random);
        const auto isInterior = [&](Square square) {
            return safe.fact(square) == Fact::Unknown && !odds_.frontier().boxOf(square);
        };
        int interiorMines = 0;
        for (const Square square : order_) {
            trial.mines[square] = field.isMine(safe.cellOf(square)) ? 1 : 0;
            if (isInterior(square)) interiorMines += trial.mines[square];
        }
        for (const Square square : order_) {
            if (isInterior(square)) trial.mines[square] = interiorMines-- > 0 ? 1 : 0;
        }
    }
    openIn(trial, guess);
}

double SelfPlay::worthOfGuess(Trial trial, Square guess, double safety, Policy policy) {
    survive(trial, guess);
    return safety * worthOf(std::move(trial), policy);
}

double SelfPlay::worthOf(Trial trial, Policy policy, const Watcher& watch) {
    std::vector<std::pair<std::uint64_t, double>> passed;
    double worth = 1;
    while (playToNextGuess(trial)) {
        const std::uint64_t key = keyOf(trial);
        if (const auto known = known_.find(key); known != known_.end()) {
            worth *= known->second;
            break;
        }
        passed.emplace_back(key, worth);
        const auto exact = findExactGuess(trial.knowledge, odds_, policy.endgame);
        if (exact && exact->winChance) {
            worth *= *exact->winChance;
            break;
        }
        if (!exact && watch) watch(trial, worth);
        const Square guess = exact ? exact->square : guesser_.estimate(trial.knowledge, odds_, policy.shortlist);
        worth *= 1 - odds_.chance(guess);
        survive(trial, guess);
    }
    for (const auto& [key, reached] : passed) known_[key] = worth / reached;
    return worth;
}

}  // namespace mines
