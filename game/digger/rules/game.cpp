#include "game/digger/rules/game.hpp"

namespace digger {

Game::Game(std::span<const Level> levels, Checkpoint start, std::uint64_t seed)
    : levels_(levels),
      start_(start),
      seeds_(seed),
      level_(levels[start.stage]),
      stage_(level_, start.difficulty, seeds_.next()),
      lives_(start.lives),
      score_(start.score) {}

void Game::enter(Phase phase) {
    phase_ = phase;
    stepsInPhase_ = 0;
    steering_.forgetPresses();
}

std::optional<Bite> Game::step() {
    if (!isRunning()) return std::nullopt;
    ++stepsInPhase_;
    if (phase_ == Phase::Playing) {
        const auto bite = stage_.step(steering_);
        if (bite) reward(*bite);
        judge();
        return bite;
    }
    if (phase_ == Phase::Ready && stepsInPhase_ == kReadySteps) enter(Phase::Playing);
    if (phase_ == Phase::Caught && stepsInPhase_ == kCaughtSteps) {
        if (lives_ > 0) stage_.regroup();
        enter(lives_ > 0 ? Phase::Ready : Phase::GameOver);
    }
    return std::nullopt;
}

void Game::reward(const Bite& bite) {
    if (bite.tile.item == Item::Diamond) score_ += kDiamondPoints;
    if (bite.tile.item == Item::Points) score_ += kGiftPoints;
    if (bite.tile.item == Item::Life) {
        ++lives_;
        level_.tiles[bite.cell].item = Item::Points;
    }
}

void Game::judge() {
    if (stage_.outcome() == Outcome::Playing) return;
    if (stage_.outcome() == Outcome::Cleared) {
        score_ += kStagePoints;
        return enter(start_.stage + 1 < std::ssize(levels_) ? Phase::Cleared : Phase::Won);
    }
    --lives_;
    if (stage_.outcome() == Outcome::Caught) return enter(Phase::Caught);
    enter(lives_ > 0 ? Phase::Failed : Phase::GameOver);
}

void Game::proceed() {
    if (phase_ == Phase::Briefing) return enter(Phase::Ready);
    if (phase_ == Phase::Failed) return restart();
    if (phase_ != Phase::Cleared) return;
    start_ = *checkpoint();
    level_ = levels_[start_.stage];
    stage_ = Stage(level_, start_.difficulty, seeds_.next());
    enter(Phase::Briefing);
}

void Game::restart() {
    if (!checkpoint() || phase_ == Phase::Cleared) return;
    score_ = start_.score;
    stage_ = Stage(level_, start_.difficulty, seeds_.next());
    enter(Phase::Ready);
}

std::optional<Checkpoint> Game::checkpoint() const {
    if (lives_ == 0 || phase_ == Phase::Won) return std::nullopt;
    if (phase_ == Phase::Cleared) return Checkpoint{start_.difficulty, start_.stage + 1, lives_, score_};
    return Checkpoint{start_.difficulty, start_.stage, std::min(lives_, start_.lives), start_.score};
}

}  // namespace digger
