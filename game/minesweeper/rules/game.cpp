#include "game/minesweeper/rules/game.hpp"

namespace mines {

std::span<const Cell> Game::play(const Gesture& gesture, engine::Instant now) {
    if (board_.isOver()) return {};
    const auto changed = gesture.move ? board_.play(*gesture.move) : std::span<const Cell>{};
    clicks_ += gesture.clicks;
    if (board_.isUntouched()) clicks_ = {};  // the community's rule: fiddling that leaves no trace is free
    if (changed.empty()) return {};

    if (board_.phase() == Phase::Playing) clock_.start(now);
    if (board_.isOver()) clock_.stop(now);
    moves_.push_back({*gesture.move, clock_.elapsed(now)});
    return changed;
}

Board Game::covered() const {
    return board_.field() ? Board(board_.setup(), *board_.field()) : Board(board_.setup());
}

Game Game::retried() const {
    return Game(covered());
}

}  // namespace mines
