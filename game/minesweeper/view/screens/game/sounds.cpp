#include "game/minesweeper/view/screens/game/sounds.hpp"

namespace mines {
namespace {

constexpr auto kBell = engine::Timbre::Bell;
constexpr auto kNoise = engine::Timbre::Noise;

constexpr std::array kDigSound{engine::Note{kBell, 0, 0.06F, 520, 380, 0.22F},
                               engine::Note{kNoise, 0, 0.03F, 3000, 900, 0.15F}};
constexpr std::array kOpeningSound{engine::Note{kBell, 0, 0.12F, 392, 0, 0.2F},
                                   engine::Note{kBell, 0.045F, 0.14F, 523, 0, 0.18F},
                                   engine::Note{kBell, 0.09F, 0.22F, 659, 0, 0.16F}};
constexpr std::array kFlagSound{engine::Note{kBell, 0, 0.1F, 660, 990, 0.2F}};
constexpr std::array kUnflagSound{engine::Note{kBell, 0, 0.1F, 700, 470, 0.16F}};
constexpr std::array kExplosionSound{engine::Note{kNoise, 0, 0.9F, 1400, 60, 1.4F},
                                     engine::Note{kBell, 0, 0.5F, 110, 35, 0.6F}};
constexpr std::array kFanfareSound{
    engine::Note{kBell, 0, 0.3F, 523, 0, 0.22F},     engine::Note{kBell, 0.11F, 0.3F, 659, 0, 0.22F},
    engine::Note{kBell, 0.22F, 0.3F, 784, 0, 0.22F}, engine::Note{kBell, 0.36F, 1.1F, 1047, 0, 0.2F},
    engine::Note{kBell, 0.36F, 1.1F, 659, 0, 0.12F}, engine::Note{kBell, 0.36F, 1.1F, 262, 0, 0.16F}};

}  // namespace

std::span<const engine::Note> soundOf(const Board& board, Move move, std::size_t changedCells) {
    if (board.phase() == Phase::Won) return kFanfareSound;
    if (board.phase() == Phase::Lost) return kExplosionSound;
    if (move.action == Action::Mark) return board.cover(move.cell) == Cover::Flag ? kFlagSound : kUnflagSound;
    if (!board.isOpen(board.lastChanges().front().cell)) return kFlagSound;
    if (changedCells > 8) return kOpeningSound;
    return kDigSound;
}

std::span<const engine::Note> soundOfPuzzle(std::span<const Known> before, std::span<const Known> after) {
    const auto gained = [&](Known known) {
        return std::ranges::count(after, known) - std::ranges::count(before, known);
    };
    if (std::ranges::count(after, Known::Nothing) == 0) return kFanfareSound;
    if (gained(Known::Safe) > 4) return kOpeningSound;
    if (gained(Known::Safe) > 0) return kDigSound;
    return gained(Known::Mine) > 0 ? kFlagSound : kUnflagSound;
}

std::span<const engine::Note> sampleSound() {
    return kOpeningSound;
}

}  // namespace mines
