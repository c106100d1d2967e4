#pragma once

#include "game/digger/rules/level_reader.hpp"
#include "tests/digger/runs.hpp"
#include "tests/support/test.hpp"

namespace digger {

/// A game in levels that are written out in a test.
struct Trial {
    explicit Trial(std::string_view text, const Casting& casting = {}, Difficulty difficulty = Difficulty::Normal)
        : levels(readLevels(text, {&casting, 1}).levels), game(startRun(levels, {difficulty})) {}

    void play(std::string_view run) { playRun(game, run); }
    void step(int count) {
        while (count-- > 0) game.step();
    }
    void stepUntil(Phase phase) {
        for (int guard = 0; guard < 10'000 && game.phase() != phase; ++guard) game.step();
        REQUIRE(game.phase() == phase);
    }
    const Stage& stage() const { return game.stage(); }
    const Monster& monster(int index = 0) const { return stage().monsters().all()[index]; }

    std::vector<Level> levels;
    Game game;
};

}  // namespace digger
