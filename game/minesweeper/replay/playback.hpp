#pragma once

#include "game/minesweeper/replay/replay.hpp"
#include "game/minesweeper/rules/difficulty.hpp"
#include "game/minesweeper/rules/game.hpp"

namespace mines {

/// Plays a replay, which must outlive it, step by step through the game's own rules.
class Playback {
public:
    explicit Playback(const Replay& replay);

    const Game& game() const { return game_; }
    const Board& board() const { return game_.board(); }
    /// How many steps have been played.
    int played() const { return played_; }
    bool atEnd() const { return played_ == std::ssize(replay_->log.steps); }
    const Step& nextStep() const { return replay_->log.steps[played_]; }

    /// Returns the cells that changed, as Board::play does.
    std::span<const Cell> advance();
    /// Going back starts over.
    void seek(int played);

private:
    const Replay* replay_;
    Game game_;
    int played_ = 0;
};

/// The figures that competitive players compare. They come from playing the steps, never from a file's header.
struct ReplaySummary {
    Phase phase = Phase::Ready;
    ThreeBv threeBv;
    Landscape landscape;
    Clicks clicks;

    /// "won", "lost" or "unfinished".
    std::string_view outcome() const;
};

ReplaySummary summarise(const Replay& replay);
/// The mines as they were at the end.
Minefield finalFieldOf(const Replay& replay);

}  // namespace mines
