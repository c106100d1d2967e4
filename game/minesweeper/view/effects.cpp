#include "game/minesweeper/view/effects.hpp"

#include <array>

namespace mines {
namespace {

// In steps.
constexpr int kWaveLength = 26;
constexpr int kGlowLength = 12;
constexpr int kConfettiLength = 110;

constexpr int kConfettiPieces = 140;

}  // namespace

void Effects::onMove(const Board& board, Move move) {
    if (!board.isOver()) return;
    const auto [width, height] = board.size();
    origin_ = move.cell;
    reach_ = 1 + static_cast<int>(
                     std::hypot(std::max(origin_.x, width - origin_.x), std::max(origin_.y, height - origin_.y)));
    won_ = board.phase() == Phase::Won;
    step_ = 0;
    length_ = won_ ? kConfettiLength : kWaveLength + kGlowLength;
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
    if (!isRunning() || !hasReached(cell)) return 0;
    return std::max(0.F, 1 - static_cast<float>(step_ - arrival(cell)) / kGlowLength);
}

void Effects::drawConfetti(engine::Canvas& canvas, const common::Palette& palette, const Layout& layout) const {
    if (!won_ || !isRunning()) return;
    const std::array colors{palette.accent, palette.good, palette.bad, palette.warning};
    const double time = static_cast<double>(step_) / kConfettiLength;
    const double thrown = 1 - std::pow(1 - time, 4);  // fast at first, then slowed by the air
    const engine::Rect window = canvas.bounds();
    engine::Random random(1);  // the same pieces in every frame
    for (int piece = 0; piece < kConfettiPieces; ++piece) {
        const double across = (random.fraction() - 0.5) * window.w * thrown;
        const double lift = (random.fraction() - 0.6) * layout.board.y * thrown;
        const double fall = std::pow(random.fraction(), 3) * window.h * time * time;
        const double flutter = std::abs(std::sin(piece + step_ * (0.1 + 0.15 * random.fraction())));
        const engine::Point at =
            layout.face.centre() + engine::Point{static_cast<int>(across), static_cast<int>(lift + fall)};
        canvas.fill(engine::Rect::of(at, {layout.scale(6), layout.scale(1 + 5 * flutter)}),
                    colors[piece % colors.size()].faded(static_cast<float>(4 * (1 - time))));
    }
}

}  // namespace mines
