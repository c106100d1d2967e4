#include "game/minesweeper/replay/playback.hpp"

namespace mines {

std::span<const Cell> Playback::advance() {
    const Step& step = replay_->tape.steps[played_++];
    Gesture gesture;
    if (step.cell) gesture.move = Move{step.action, *step.cell};
    if (step.counts) gesture.clicks = Clicks::of(step.action);
    return game_.play(gesture, engine::Instant{step.at});
}

void Playback::seek(int played) {
    if (played < played_) *this = Playback(*replay_);
    while (played_ < played && !atEnd()) advance();
}

std::string_view ReplaySummary::outcome() const {
    if (phase == Phase::Won) return "won";
    return phase == Phase::Lost ? "lost" : "unfinished";
}

ReplaySummary summarise(const Replay& replay) {
    Playback playback(replay);
    while (!playback.atEnd()) playback.advance();
    return {playback.board().phase(), threeBvOf(playback.board()), landscapeOf(replay.field), playback.game().clicks()};
}

}  // namespace mines
