#include "game/digger/rules/stage.hpp"

#include <utility>

#include "engine/core/fixed_step.hpp"

namespace digger {
namespace {

constexpr int kStepsPerSecond = engine::FixedStep::kStepsPerSecond;
/// Far more than two can close in on each other in one step, so they never pass through each other.
constexpr int kTouch = kCellUnits * 6 / 10;

}  // namespace

Stage::Stage(const Level& level, Difficulty difficulty, std::uint64_t seed)
    : tiles_(level.tiles),
      monsters_(level, difficulty, seed),
      home_(level.digger),
      cell_(home_),
      diamondsLeft_(level.diamonds()),
      stonesLeft_(level.stones) {
    if (level.seconds) stepsLeft_ = *level.seconds * kStepsPerSecond;
}

engine::Point Stage::position(float fraction) const {
    const int behind = moving_ ? static_cast<int>(kDiggerSpeed * (1 - fraction)) : 0;
    return cell_ * kCellUnits + toward(heading_, offset_ - behind);
}

std::optional<int> Stage::secondsLeft() const {
    return stepsLeft_ ? std::optional((*stepsLeft_ + kStepsPerSecond - 1) / kStepsPerSecond) : std::nullopt;
}

std::optional<Bite> Stage::step(Steering& steering) {
    move(steering);
    if (stepsLeft_) --*stepsLeft_;
    ++stepsTaken_;
    auto bite = eat();
    monsters_.step(tiles_, cell_);
    if (const int eaten = eatMonsters(); eaten > 0) bite = Bite{cell_, bite ? bite->tile : Tile{}, eaten};

    if (stonesLeft_ < 0) {
        outcome_ = Outcome::Overate;
    } else if (diamondsLeft_ == 0) {
        outcome_ = Outcome::Cleared;
    } else if (stepsLeft_ == 0) {
        outcome_ = Outcome::OutOfTime;
    } else if (std::ranges::any_of(monsters_.all(), [this](const Monster& monster) { return touches(monster); })) {
        outcome_ = Outcome::Caught;
    }
    return bite;
}

void Stage::move(Steering& steering) {
    if (offset_ == 0) {
        const auto turn = steering.takeTurn(moving_ ? std::optional(heading_) : std::nullopt, [this](Direction way) {
            const Cell next = cell_ + toward(way);
            if (!tiles_.size().contains(next) || tiles_[next].ground == Ground::Wall) return Steering::Way::Blocked;
            return tiles_[next].ground == Ground::Stone ? Steering::Way::Stone : Steering::Way::Clear;
        });
        moving_ = turn.has_value();
        if (!turn) return;
        heading_ = *turn;
    } else if (steering.takeReversal(heading_)) {
        heading_ = opposite(heading_);
        offset_ = -offset_;
    }
    offset_ += kDiggerSpeed;
    if (offset_ >= kCellUnits / 2) {
        cell_ = cell_ + toward(heading_);
        offset_ -= kCellUnits;
    }
}

std::optional<Bite> Stage::eat() {
    Tile tile = std::exchange(tiles_[cell_], {});
    if (tile == Tile{}) return std::nullopt;
    if (tile.ground == Ground::Stone) {
        monsters_.open(cell_);
        if (--stonesLeft_ < 0) tile.item = Item::None;  // a gift under one stone too many comes too late
    }
    if (tile.item == Item::Diamond) --diamondsLeft_;
    if (tile.item == Item::Stones) stonesLeft_ += kStonesInAGift;
    if (tile.item == Item::Power) monsters_.frighten();
    if (tile.item == Item::Time && stepsLeft_) *stepsLeft_ += kSecondsInAGift * kStepsPerSecond;
    return Bite{cell_, tile};
}

bool Stage::touches(const Monster& monster) const {
    const engine::Point apart = monsters_.positionOf(monster) - position();
    return !monster.eaten && std::abs(apart.x) + std::abs(apart.y) < kTouch;
}

int Stage::eatMonsters() {
    int eaten = 0;
    for (std::size_t index = 0; monsters_.stepsOfFright() > 0 && index < monsters_.all().size(); ++index) {
        if (!touches(monsters_.all()[index])) continue;
        monsters_.eat(index);
        ++eaten;
    }
    return eaten;
}

void Stage::regroup() {
    monsters_.goHome();
    cell_ = home_;
    offset_ = 0;
    moving_ = false;
    outcome_ = Outcome::Playing;
}

}  // namespace digger
