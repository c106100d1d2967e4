#include "game/minesweeper/play/puzzle_maker.hpp"

#include <utility>

#include "game/minesweeper/puzzle/generator.hpp"

namespace mines {

PuzzleMaker::PuzzleMaker(Seed seeds, engine::Callback<void()> wake) : seeds_(seeds), worker_(std::move(wake)) {}

void PuzzleMaker::prepare(puzzles::Recipe kind) {
    constexpr int kTries = 2;
    kind.seed = 0;
    if (isWanted_ || (kind_ == kind && state_ != State::Idle)) return;
    kind_ = kind;
    kind.seed = seeds_.next() % (puzzles::kShortSeeds - kTries);
    begin(kind, kTries);
}

void PuzzleMaker::askForAny(const puzzles::Recipe& kind) {
    callOff();
    prepare(kind);
    isWanted_ = true;
}

void PuzzleMaker::askFor(const puzzles::Recipe& recipe) {
    kind_.reset();
    begin(recipe, 1);
    isWanted_ = true;
}

void PuzzleMaker::begin(const puzzles::Recipe& recipe, int tries) {
    state_ = State::Working;
    making_ = worker_.ask([recipe, tries](const std::stop_token& stop) {
        for (puzzles::Recipe next = recipe; next.seed - recipe.seed < static_cast<Seed>(tries); ++next.seed) {
            if (auto puzzle = generate(next, stop))
                return OpenedPuzzle{std::make_shared<const puzzles::Puzzle>(std::move(*puzzle))};
        }
        return OpenedPuzzle{};
    });
}

void PuzzleMaker::update() {
    if (making_.takeInto(ready_)) state_ = ready_.puzzle ? State::Ready : State::Failed;
}

void PuzzleMaker::finishThinking() {
    worker_.drain();
    update();
}

std::optional<OpenedPuzzle> PuzzleMaker::takeWanted() {
    if (!isWanted_ || state_ == State::Working) return std::nullopt;
    isWanted_ = false;
    state_ = State::Idle;
    return std::exchange(ready_, {});
}

}  // namespace mines
