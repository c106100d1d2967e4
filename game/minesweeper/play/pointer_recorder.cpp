#include "game/minesweeper/play/pointer_recorder.hpp"

namespace mines {
namespace {

constexpr engine::Millis kPointerInterval{30};
/// Well over an hour of ceaseless movement. After that only the clicks are followed.
constexpr std::size_t kMostPointerSamples = 200'000;

}  // namespace

void PointerRecorder::move(PointerPath& path, const PointerSample& sample) {
    if (path.size() >= kMostPointerSamples) return;
    if (path.empty() || sample.at - path.back().at >= kPointerInterval) keepLatest(path);
    latest_ = sample;
}

void PointerRecorder::click(PointerPath& path, Cell cell, engine::Millis at) {
    keepLatest(path);
    const engine::Point middle = PointerSample::middleOf(cell);
    if (path.empty() || kingDistance(path.back().place, middle) > PointerSample::kUnitsPerCell / 2)
        path.push_back({at, middle});
}

void PointerRecorder::keepLatest(PointerPath& path) {
    if (latest_) path.push_back(*latest_);
    latest_.reset();
}

}  // namespace mines
