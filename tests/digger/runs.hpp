#pragma once

#include "game/digger/rules/game.hpp"

// A recorded run has one letter for each time that the digger could cross a cell: a tap of that arrow, or a wait.
namespace digger {

inline constexpr std::string_view kRunLetters = "rdlu.";

/// A game with seed 1, just as the digger may first move.
inline Game startRun(Stages stages, Checkpoint start = {}) {
    Game game(stages, start, 1);
    game.go();
    return game;
}

inline void playLetter(Game& game, char letter) {
    if (letter != '.') {
        const Direction direction = kDirections.at(kRunLetters.find(letter));
        game.steering().press(direction);
        game.steering().release(direction);
    }
    for (int step = 0; step < Stage::kStepsPerCell; ++step) game.step();
}

inline void playRun(Game& game, std::string_view run) {
    for (const char letter : run) playLetter(game, letter);
}

}  // namespace digger
