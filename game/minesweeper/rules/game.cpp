#include "game/minesweeper/rules/game.hpp"

#include <cassert>
#include <variant>

#include "engine/core/lists.hpp"

namespace mines {
namespace {

Board boardAtStart(const GameLog& log) {
    if (log.prepared && !log.field) throw std::invalid_argument("it begins half open, but has no mines");
    if (log.prepared) return {log.setup, *log.field, *log.prepared};
    return log.field ? Board(log.setup, *log.field) : Board(log.setup);
}

}  // namespace

Game::~Game() = default;

Game::Game(const Game&) = default;

Game::Game(const Board& board) : Game(GameLog{board.setup(), board.field()}) {}

Game::Game(GameLog log, engine::Millis elapsed)
    : log_(std::move(log)), clock_(elapsed), board_(boardAtStart(log_)), safeStart_(log_.start) {
    for (const Step& step : std::exchange(log_.steps, {})) take(step);
    if (!log_.steps.empty()) advanceClockTo(log_.steps.back().at);
}

Game::Game(Game&&) noexcept = default;

Game& Game::operator=(const Game&) = default;

Game& Game::operator=(Game&&) noexcept = default;

std::span<const Cell> Game::take(const Step& step) {
    if (const auto* gesture = std::get_if<Gesture>(&step.what)) return takeGesture(step, *gesture);
    if (const auto* redeal = std::get_if<Redeal>(&step.what)) {
        std::optional<Minefield> earlier = board_.field();
        if (!earlier || !board_.setMines(redeal->field))
            throw std::invalid_argument("mines are dealt again that don't fit the board");
        earlierFields_.push_back({moves_.size(), std::move(*earlier)});
    } else if (const auto* rules = std::get_if<MarkRules>(&step.what)) {
        board_.setMarkRules(*rules);
    } else {
        takeUndo();
    }
    log_.steps.push_back(step);
    return {};
}

std::span<const Cell> Game::takeGesture(const Step& step, const Gesture& gesture) {
    const bool waitsForMines = board_.needsMines() && gesture.move && gesture.move->action == Action::Open;
    if (board_.isOver() || waitsForMines || gesture == Gesture{}) return {};

    const bool wasReady = board_.phase() == Phase::Ready;
    const auto changed = gesture.move ? board_.play(*gesture.move) : std::span<const Cell>{};
    // The community's rule: fiddling that leaves no trace is free.
    if (changed.empty() && board_.isUntouched()) return {};
    log_.steps.push_back(step);
    clicks_ += gesture.clicks;
    clicks_.right = std::max(0, clicks_.right);  // a chord may take back a right click that was free
    if (board_.isUntouched()) clicks_ = {};
    if (changed.empty()) return {};

    if (!log_.field) log_.field = board_.field();
    if (!safeStart_ && wasReady && board_.safeCellsOpen() > 0) safeStart_ = gesture.move->cell;
    moves_.push_back({*gesture.move, step.at});
    firstChanges_.push_back(changes_.size());
    engine::append(changes_, board_.lastChanges());
    return changed;
}

void Game::takeUndo() {
    if (moves_.empty()) throw std::invalid_argument("an undo has no move to take back");
    board_.takeBack(changesOfLastMove());
    changes_.resize(firstChanges_.back());
    firstChanges_.pop_back();
    moves_.pop_back();
    for (; !earlierFields_.empty() && earlierFields_.back().move >= moves_.size(); earlierFields_.pop_back())
        board_.setMines(std::move(earlierFields_.back().field));
}

int Game::rescues() const {
    const std::size_t survived = moves_.size() - (board_.phase() == Phase::Lost ? 1 : 0);
    return static_cast<int>(
        std::ranges::count_if(earlierFields_, [&](const EarlierField& earlier) { return earlier.move < survived; }));
}

std::span<const Cell> Game::play(const Gesture& gesture, engine::Instant now) {
    const auto changed = take({clock_.elapsed(now), gesture});
    if (changed.empty()) return changed;
    resume(now);
    if (board_.isOver()) pause(now);
    return changed;
}

void Game::undo(engine::Instant now) {
    if (moves_.empty()) return;
    take({clock_.elapsed(now), Undo{}});
    pause(now);
    resume(now);
}

void Game::changeRules(MarkRules rules, engine::Instant now) {
    if (rules != board_.setup().rules.marks()) take({clock_.elapsed(now), rules});
}

void Game::redeal(Minefield field, engine::Instant now) {
    take({clock_.elapsed(now), Redeal{std::move(field)}});
}

void Game::supplyMines(Minefield field) {
    assert(board_.needsMines());
    board_.setMines(std::move(field));
    log_.field = board_.field();
}

void Game::resume(engine::Instant now) {
    if (board_.phase() == Phase::Playing) clock_.start(now);
}

void Game::advanceClockTo(engine::Millis elapsed) {
    clock_ = GameClock(std::max(elapsed, clock_.elapsed({})));
}

Game Game::retried() const {
    return Game(GameLog{.setup = board_.setup(), .field = log_.field, .prepared = log_.prepared, .start = safeStart_});
}

Board Game::boardBeforeLastMove() const {
    Board before = board_;
    before.takeBack(changesOfLastMove());
    return before;
}

bool Game::lostOnOwnFlag() const {
    return board_.phase() == Phase::Lost && moves_.back().move.action == Action::Open &&
           changesOfLastMove().front().before == Cover::Flag;
}

std::span<const CoverChange> Game::changesOfLastMove() const {
    return std::span(changes_).subspan(firstChanges_.back());
}

}  // namespace mines
