#include "game/minesweeper/rules/game.hpp"

#include <stdexcept>

namespace mines {

Game::Game(Board board, std::vector<TimedMove> moves, Clicks clicks, engine::Millis elapsed)
    : board_(std::move(board)), clock_(elapsed), clicks_(clicks), moves_(std::move(moves)) {
    replay();
}

void Game::replay() {
    for (const TimedMove& timed : moves_) {
        if (apply(timed.move).empty()) throw std::invalid_argument("a move is against the rules");
    }
}

std::span<const Cell> Game::apply(Move move) {
    openedFlag_ =
        move.action == Action::Open && board_.size().contains(move.cell) && board_.cover(move.cell) == Cover::Flag;
    const auto changed = board_.play(move);
    if (!safeStart_ && board_.safeCellsOpen() > 0) safeStart_ = move.cell;
    return changed;
}

void Game::supplyMines(Minefield field) {
    assert(board_.needsMines());
    board_ = Board(board_.setup(), std::move(field));
    replay();
}

void Game::undo(engine::Instant now) {
    if (moves_.empty()) return;
    moves_.pop_back();
    board_ = covered();
    replay();
    pause(now);
    resume(now);
}

void Game::resume(engine::Instant now) {
    if (board_.phase() == Phase::Playing) clock_.start(now);
}

std::span<const Cell> Game::play(const Gesture& gesture, engine::Instant now) {
    if (board_.isOver()) return {};
    const auto changed = gesture.move ? apply(*gesture.move) : std::span<const Cell>{};
    clicks_ += gesture.clicks;
    clicks_.right = std::max(0, clicks_.right);  // a chord may take back a right click that was free
    if (board_.isUntouched()) clicks_ = {};      // the community's rule: fiddling that leaves no trace is free
    if (changed.empty()) return {};

    resume(now);
    if (board_.isOver()) clock_.stop(now);
    moves_.push_back({*gesture.move, clock_.elapsed(now)});
    return changed;
}

Board Game::covered() const {
    return board_.field() ? Board(board_.setup(), *board_.field()) : Board(board_.setup());
}

Game Game::retried() const {
    Game again(covered());
    again.safeStart_ = safeStart_;
    return again;
}

}  // namespace mines
