#include "game/digger/rules/game.hpp"
#include "engine/core/fixed_step.hpp"
#include "game/digger/rules/endless.hpp"
#include "game/digger/rules/level_reader.hpp"
#include "game/digger/rules/route.hpp"

namespace digger {

int Stages::count() const {
    return endless ? Pack::kMostLevels : static_cast<int>(listed.size());
}

Level Stages::at(int index) const {
    return endless ? endlessStage(*endless, index) : listed[index];
}

Game::Game(Stages stages, Checkpoint start, std::uint64_t seed)
    : stages_(stages),
      start_(start),
      seeds_(seed),
      level_(stages.at(start.stage)),
      parSeconds_(parSecondsOf(level_)),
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
    if (phase_ == Phase::Caught && stepsInPhase_ == kCaughtSteps) {
        if (lives_ > 0) stage_.regroup();
        enter(lives_ > 0 ? Phase::Ready : Phase::GameOver);
    }
    if (phase_ == Phase::Failing && stepsInPhase_ == kFailingSteps) enter(lives_ > 0 ? Phase::Failed : Phase::GameOver);
    return std::nullopt;
}

std::optional<int> Game::secondsLeftForStar() const {
    constexpr int kStepsInASecond = engine::FixedStep::kStepsPerSecond;
    const int steps = parSeconds_ * kStepsInASecond - stage_.stepsTaken();
    return steps < 0 ? std::nullopt : std::optional((steps + kStepsInASecond - 1) / kStepsInASecond);
}

void Game::reward(const Bite& bite) {
    score_ += kMonsterPoints * bite.monsters;
    if (bite.tile.item == Item::Diamond) score_ += kDiamondPoints;
    if (bite.tile.item == Item::Points) score_ += kGiftPoints;
    if (bite.tile.item == Item::Life) {
        ++lives_;
        level_.tiles[bite.cell].item = Item::Points;
    }
}

void Game::award() {
    // Files can allow any amount of both.
    constexpr int kMostSeconds = 120;
    constexpr int kMostStones = 20;
    constexpr int kStepsInASecond = engine::FixedStep::kStepsPerSecond;
    const int steps = stage_.stepsTaken();
    const int secondsLeft = stage_.secondsLeft().value_or(2 * parSeconds_ - steps / kStepsInASecond);
    clearance_ = {.stage = start_.stage,
                  .steps = steps,
                  .timeBonus = kPointsForASecond * std::clamp(secondsLeft, 0, kMostSeconds),
                  .stoneBonus = kPointsForAStone * std::min(stage_.stonesLeft(), kMostStones),
                  .unharmed = !harmed_,
                  .quick = secondsLeftForStar().has_value()};
    score_ += kStagePoints + clearance_->timeBonus + clearance_->stoneBonus;
}

void Game::judge() {
    if (stage_.outcome() == Outcome::Playing) return;
    if (stage_.outcome() == Outcome::Cleared) {
        award();
        return enter(start_.stage + 1 < stageCount() ? Phase::Cleared : Phase::Won);
    }
    --lives_;
    harmed_ = true;
    enter(stage_.outcome() == Outcome::Caught ? Phase::Caught : Phase::Failing);
}

void Game::go() {
    if (waitsToGo()) enter(Phase::Playing);
}

void Game::beginStage(Phase phase) {
    stage_ = Stage(level_, start_.difficulty, seeds_.next());
    clearance_.reset();
    enter(phase);
}

void Game::proceed() {
    if (phase_ == Phase::Briefing) return enter(Phase::Ready);
    if (phase_ == Phase::Failed) return restart();
    if (phase_ != Phase::Cleared) return;
    start_ = *checkpoint();
    level_ = stages_.at(start_.stage);
    parSeconds_ = parSecondsOf(level_);
    harmed_ = false;
    beginStage(Phase::Briefing);
}

bool Game::canRestart() const {
    return lives_ > 0 && !(clearance_ && stages_.endless);
}

bool Game::restartCostsALife() const {
    return stages_.endless && phase_ == Phase::Playing;
}

void Game::restart() {
    if (!canRestart()) return;
    if (clearance_) harmed_ = false;
    if (restartCostsALife()) {
        harmed_ = true;
        stage_.giveUp();
        if (--lives_ == 0) return enter(Phase::Failing);
    }
    score_ = start_.score;
    beginStage(Phase::Ready);
}

std::optional<Checkpoint> Game::checkpoint() const {
    if (lives_ == 0 || phase_ == Phase::Won) return std::nullopt;
    if (phase_ == Phase::Cleared) return Checkpoint{start_.difficulty, start_.stage + 1, lives_, score_};
    return Checkpoint{start_.difficulty, start_.stage, std::min(lives_, start_.lives), start_.score};
}

}  // namespace digger
