#include "game/minesweeper/replay/playback.hpp"

namespace mines {

namespace {

GameLog beginningOf(const GameLog& log) {
    return {.setup = log.setup, .field = log.field, .prepared = log.prepared, .start = log.start};
}

}  // namespace

Playback::Playback(const Replay& replay) : replay_(&replay), game_(beginningOf(replay.log)) {}

std::span<const Cell> Playback::advance() {
    return game_.take(replay_->log.steps[played_++]);
}

void Playback::seek(int played) {
    if (played < played_) *this = Playback(*replay_);
    while (played_ < played && !atEnd()) advance();
}

std::string_view ReplaySummary::outcome() const {
    if (phase == Phase::Won) return "won";
    return phase == Phase::Lost ? "lost" : "unfinished";
}

Minefield finalFieldOf(const Replay& replay) {
    return *Game(replay.log).board().field();
}

ReplaySummary summarise(const Replay& replay) {
    Playback playback(replay);
    while (!playback.atEnd()) playback.advance();
    return {playback.board().phase(), threeBvOf(playback.board()), landscapeOf(*playback.board().field()),
            playback.game().clicks()};
}

}  // namespace mines
