#include "game/minesweeper/replay/figures.hpp"

#include <cmath>

namespace mines {
namespace {

std::optional<double> ratioOf(double above, double below) {
    return below > 0 ? std::optional(above / below) : std::nullopt;
}

double secondsOf(engine::Millis time) {
    return std::chrono::duration<double>(time).count();
}

double travelOf(const Replay& replay) {
    if (replay.travel) return *replay.travel;
    const auto [width, height] = replay.setup().board.size();
    const engine::Size board{width * PointerSample::kUnitsPerCell, height * PointerSample::kUnitsPerCell};
    double length = 0;
    std::optional<engine::Point> last;
    for (const auto& [at, place] : replay.path) {
        if (!board.contains(place)) continue;
        length += std::sqrt(squaredDistance(place, last.value_or(place)));
        last = place;
    }
    return length;
}

}  // namespace

std::optional<double> GameFigures::ioe() const {
    return ratioOf(threeBv.solved, clicks.total());
}

std::optional<double> GameFigures::correctness() const {
    return ratioOf(effectiveClicks, clicks.total());
}

std::optional<double> GameFigures::throughput() const {
    return ratioOf(threeBv.solved, effectiveClicks);
}

std::optional<double> GameFigures::rqp() const {
    return ratioOf(secondsOf(time) * secondsOf(time), threeBv.solved);
}

std::optional<double> GameFigures::qg() const {
    return ratioOf(std::pow(secondsOf(time), 1.7), threeBv.solved);
}

std::optional<double> GameFigures::stnb() const {
    double weight = 0;
    if (board == BoardSpec{8, 8, 10}) weight = 36;
    if (board == kIntermediate) weight = 162;
    if (board == kExpert) weight = 435;
    if (weight == 0) return 0;
    return qg() ? ratioOf(weight * std::sqrt(1.0 * threeBv.solved / threeBv.total), *qg()) : std::nullopt;
}

GameFigures figuresOf(const Replay& replay) {
    GameFigures figures{.board = replay.setup().board, .time = replay.duration, .path = travelOf(replay)};
    engine::Grid<int> flagsPut(figures.board.size());
    Playback playback(replay);
    const Board& board = playback.board();
    while (!playback.atEnd()) {
        const auto move = playback.nextStep().move();
        if (playback.advance().empty() || board.phase() == Phase::Lost) continue;
        const bool flagsMine = board.cover(move->cell) == Cover::Flag && board.field()->isMine(move->cell);
        if (move->action != Action::Mark || (flagsMine && flagsPut[move->cell]++ == 0)) ++figures.effectiveClicks;
    }
    figures.threeBv = threeBvOf(board);
    figures.clicks = playback.game().clicks();
    return figures;
}

}  // namespace mines
