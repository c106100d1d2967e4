#include "game/minesweeper/view/board/effects.hpp"

#include <array>

namespace mines {
namespace {

// In steps.
constexpr int kRippleLength = 6;
constexpr int kVeilLength = 4;
constexpr int kWaveLength = 26;
constexpr int kGlowLength = 12;
constexpr int kConfettiLength = 110;

/// Cells this near the click open at once: that is where the player is looking.
constexpr int kInstantRadius = 2;
constexpr int kConfettiPieces = 140;

}  // namespace

void Effects::startOpening(const Board& board, Cell origin, std::span<const Cell> opened) {
    const int reach = kingDistance(origin, opened.back());  // a flood fill ends far from its start
    if (reach <= kInstantRadius) return;
    *this = {};
    origin_ = origin;
    reach_ = reach;
    length_ = kRippleLength + kVeilLength;
    opened_ = engine::Grid<std::uint8_t>(board.size());
    for (const Cell cell : opened) opened_[cell] = 1;
}

float Effects::veil(Cell cell) const {
    const int distance = kingDistance(cell, origin_);
    if (!isRunning() || kind_ != Kind::Opening || opened_[cell] == 0 || distance <= kInstantRadius) return 0;
    const int left = std::min(distance, reach_) * kRippleLength / reach_ + kVeilLength - step_;
    return std::clamp(static_cast<float>(left) / kVeilLength, 0.F, 1.F);
}

void Effects::onMove(const Board& board, Move move, std::span<const Cell> changed) {
    if (!board.isOver()) return startOpening(board, move.cell, changed);
    const auto [width, height] = board.size();
    origin_ = move.cell;
    reach_ = 1 + static_cast<int>(
                     std::hypot(std::max(origin_.x, width - origin_.x), std::max(origin_.y, height - origin_.y)));
    kind_ = board.phase() == Phase::Won ? Kind::Win : Kind::Loss;
    step_ = 0;
    length_ = kind_ == Kind::Win ? kConfettiLength : kWaveLength + kGlowLength;
}

void Effects::step() {
    if (isRunning()) ++step_;
}

int Effects::arrival(Cell cell) const {
    const Cell away = cell - origin_;
    return static_cast<int>(std::sqrt(away.x * away.x + away.y * away.y) * kWaveLength / reach_);
}

bool Effects::hasReached(Cell cell) const {
    return !isRunning() || step_ >= arrival(cell);
}

float Effects::glow(Cell cell) const {
    if (!isRunning() || kind_ == Kind::Opening || !hasReached(cell)) return 0;
    return std::max(0.F, 1 - static_cast<float>(step_ - arrival(cell)) / kGlowLength);
}

void Effects::drawConfetti(engine::Canvas& canvas, const common::Style& style, engine::Rect source,
                           engine::Rect keepClear) const {
    const auto& [palette, u] = style;
    if (kind_ != Kind::Win || !isRunning()) return;
    const std::array colors{palette.accent, palette.good, palette.bad, palette.warning};
    const double time = static_cast<double>(step_) / kConfettiLength;
    const double thrown = 1 - std::pow(1 - time, 4);  // fast at first, then slowed by the air
    const engine::Rect window = canvas.bounds();
    engine::Random random(1);  // the same pieces in every frame
    for (int piece = 0; piece < kConfettiPieces; ++piece) {
        const double across = (random.fraction() - 0.5) * window.w * thrown;
        const double lift = (random.fraction() - 0.6) * source.bottom() * thrown;
        const double fall = std::pow(random.fraction(), 3) * window.h * time * time;
        const double flutter = std::abs(std::sin(piece + step_ * (0.1 + 0.15 * random.fraction())));
        const engine::Point at =
            source.centre() + engine::Point{static_cast<int>(across), static_cast<int>(lift + fall)};
        if (source.contains(at) || keepClear.contains(at)) continue;
        canvas.fill(engine::Rect::of(at, {u(6), u(1 + 5 * flutter)}),
                    colors[piece % colors.size()].faded(static_cast<float>(4 * (1 - time))));
    }
}

}  // namespace mines
